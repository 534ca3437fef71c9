import { formatDate, type ListingDetail, type Remote } from '@chophien/domain';
import { BadgeCheck, PhoneOff } from 'lucide-react';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Badge } from '../../../primitives/Badge/Badge';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ListingScreen.css';
import { PhoneAction } from './PhoneAction';

interface SellerCardProps {
  listing: ListingDetail;
  phone?: Remote<string>;
  onRevealPhone: () => void;
}

function Identity({ listing: { seller, contact_name, is_anonymous } }: { listing: ListingDetail }) {
  const name = is_anonymous ? null : (contact_name ?? seller?.name);
  return (
    <Inline gap={3} wrap={false}>
      <Avatar name={seller ? name : null} />
      <Stack gap={0}>
        <Text weight="strong">{name ?? (is_anonymous ? 'Người đăng ẩn danh' : 'Người đăng')}</Text>
        {seller && (
          <Text size="small" tone="muted">
            {`Tham gia từ ${formatDate(seller.joined_at)}`}
          </Text>
        )}
      </Stack>
    </Inline>
  );
}

export function SellerCard({ listing, phone, onRevealPhone }: SellerCardProps) {
  const { seller } = listing;
  const reachable = listing.state !== 'expired';

  return (
    <section aria-label="Người đăng" className={styles.seller}>
      <Identity listing={listing} />
      {seller && (
        <Inline gap={2}>
          <RankBadge userTypeId={seller.user_type_id} />
          {seller.phone_verified && (
            <Badge tone="brand" icon={BadgeCheck}>
              Đã xác minh số điện thoại
            </Badge>
          )}
        </Inline>
      )}
      {reachable && listing.phone && (
        <PhoneAction masked={listing.phone} phone={phone} onReveal={onRevealPhone} />
      )}
      {reachable && !listing.phone && (
        <p className={styles.fact}>
          <Icon of={PhoneOff} />
          {listing.is_anonymous
            ? 'Người đăng đã chọn ẩn tên và số điện thoại.'
            : 'Tin này không kèm số điện thoại liên hệ.'}
        </p>
      )}
    </section>
  );
}
