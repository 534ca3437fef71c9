import { formatPhone, type Remote, type Self } from '@chophien/domain';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './AccountScreen.css';

export function Profile({ self }: { self: Remote<Self> }) {
  if (self.status === 'error') {
    return (
      <ErrorState title="Không tải được tài khoản" failure={self.failure} onRetry={self.retry} />
    );
  }
  if (self.status === 'loading') {
    return (
      <div className={styles.profile}>
        <div className={styles.portrait}>
          <Skeleton shape="fill" />
        </div>
        <Stack gap={1}>
          <VisuallyHidden role="status">Đang tải tài khoản</VisuallyHidden>
          <Skeleton width="long" />
          <Skeleton width="half" />
          <Skeleton width="short" />
        </Stack>
      </div>
    );
  }

  const { full_name, phone, user_type_id, avatar_url } = self.data;
  return (
    <div className={styles.profile}>
      <Avatar name={full_name} src={avatar_url} size="large" />
      <Stack gap={1}>
        <Heading level={2}>{full_name}</Heading>
        <Text tone="muted">{formatPhone(phone)}</Text>
        <Stack gap={0} align="start">
          <RankBadge userTypeId={user_type_id} />
        </Stack>
      </Stack>
    </div>
  );
}
