import type { Deposit, DepositStatus } from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';

const LOOKS: Record<DepositStatus, { tone: BadgeTone; label: string }> = {
  pending: { tone: 'caution', label: 'Đang chờ' },
  paid: { tone: 'brand', label: 'Đã vào ví' },
  failed: { tone: 'critical', label: 'Không thành công' },
  cancelled: { tone: 'neutral', label: 'Đã hủy' },
  expired: { tone: 'neutral', label: 'Hết hạn' },
};

export function DepositBadge({ deposit }: { deposit: Deposit }) {
  if (deposit.under_review) return <Badge tone="info">Đang đối soát</Badge>;
  const { tone, label } = LOOKS[deposit.status];
  return <Badge tone={tone}>{label}</Badge>;
}
