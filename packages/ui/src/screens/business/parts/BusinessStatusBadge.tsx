import { ORGANIZATION_STATUS, type OrganizationStatus } from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';

const LOOKS: Record<OrganizationStatus, { tone: BadgeTone; label: string }> = {
  [ORGANIZATION_STATUS.reject]: { tone: 'critical', label: 'Không được duyệt' },
  [ORGANIZATION_STATUS.waiting]: { tone: 'info', label: 'Chờ duyệt' },
  [ORGANIZATION_STATUS.approved]: { tone: 'brand', label: 'Công ty đã xác minh' },
  [ORGANIZATION_STATUS.isBusiness]: { tone: 'brand', label: 'Cá nhân đã xác minh' },
};

export function BusinessStatusBadge({ status }: { status: OrganizationStatus }) {
  const { tone, label } = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}
