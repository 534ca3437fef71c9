import type { ReportOutcome } from '@chophien/domain';
import { Badge } from '../../../primitives/Badge/Badge';

export function Outcome({ outcome }: { outcome: ReportOutcome }) {
  return outcome === 'upheld' ? (
    <Badge tone="critical">Có vi phạm</Badge>
  ) : (
    <Badge>Đã bỏ qua</Badge>
  );
}
