import { formatDate, type SellerProfile } from '@chophien/domain';
import { BadgeCheck, CalendarDays } from 'lucide-react';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './SellerScreen.css';

export function About({ seller }: Pick<SellerProfile, 'seller'>) {
  return (
    <div className={styles.about}>
      <Inline gap={3} wrap={false}>
        <Avatar name={seller.name} src={seller.avatar_url} size="large" />
        <Stack gap={1}>
          <Heading level={1} size={2}>
            {seller.name}
          </Heading>
          <div>
            <RankBadge userTypeId={seller.user_type_id} />
          </div>
        </Stack>
      </Inline>
      {seller.description && <Text keepBreaks>{seller.description}</Text>}
      <Stack gap={1}>
        {seller.phone_verified && (
          <p className={styles.fact}>
            <Icon of={BadgeCheck} />
            Đã xác minh số điện thoại
          </p>
        )}
        <p className={styles.fact}>
          <Icon of={CalendarDays} />
          {`Tham gia từ ${formatDate(seller.joined_at)}`}
        </p>
      </Stack>
    </div>
  );
}

export function AboutSkeleton() {
  return (
    <div className={styles.about}>
      <Inline gap={3} wrap={false}>
        <Skeleton shape="circle" />
        <Skeleton width="half" />
      </Inline>
      <div>
        <Skeleton />
        <Skeleton width="long" />
        <Skeleton width="half" />
        <Skeleton width="half" />
      </div>
    </div>
  );
}
