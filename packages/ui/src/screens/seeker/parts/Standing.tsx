import { APPLICATION_STATUS_LABEL, type ApplicationStatus } from '@chophien/domain';
import { Check, CheckCheck } from 'lucide-react';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';

const TONE: Record<ApplicationStatus, BadgeTone> = {
  submitted: 'caution',
  interview: 'info',
  accepted: 'brand',
  rejected: 'neutral',
};

export function Standing({ status, isRead }: { status: ApplicationStatus; isRead: boolean }) {
  return (
    <Inline gap={3}>
      <Badge tone={TONE[status]}>{APPLICATION_STATUS_LABEL[status]}</Badge>
      <Text as="span" size="small" tone={isRead ? 'brand' : 'muted'}>
        <Inline as="span" gap={1} wrap={false}>
          <Icon of={isRead ? CheckCheck : Check} size="small" />
          {isRead ? 'Nhà tuyển dụng đã xem' : 'Nhà tuyển dụng chưa xem'}
        </Inline>
      </Text>
    </Inline>
  );
}
