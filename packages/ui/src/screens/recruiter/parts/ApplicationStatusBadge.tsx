import { APPLICATION_STATUS_LABEL, type ApplicationStatus } from '@chophien/domain';
import { Badge, type BadgeProps } from '../../../primitives/Badge/Badge';

const TONES: Record<ApplicationStatus, BadgeProps['tone']> = {
  submitted: 'caution',
  interview: 'info',
  accepted: 'brand',
  rejected: 'neutral',
};

export function ApplicationStatusBadge({ status }: { status: ApplicationStatus }) {
  return <Badge tone={TONES[status]}>{APPLICATION_STATUS_LABEL[status]}</Badge>;
}
