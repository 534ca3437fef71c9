import { type Employer, type ListingDetail, type Seller, sellerUrl } from '@chophien/domain';
import { ChevronRight, PhoneOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { RankBadge } from '../../../components/RankBadge/RankBadge';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import { EmployerLink } from './EmployerLink';
import * as styles from './ListingScreen.css';

function SellerLink({ seller, contactName }: { seller: Seller; contactName: string | null }) {
  return (
    <Anchor href={sellerUrl(seller.id)} className={styles.person}>
      <Avatar name={seller.name} src={seller.avatar_url} />
      <Stack gap={0}>
        <Inline gap={2}>
          <Text weight="strong">{seller.name}</Text>
          <RankBadge userTypeId={seller.user_type_id} />
        </Inline>
        {seller.phone_verified && (
          <Text size="small" tone="muted">
            Đã xác minh số điện thoại
          </Text>
        )}
        {contactName && contactName !== seller.name && (
          <Text size="small" tone="muted">{`Người liên hệ: ${contactName}`}</Text>
        )}
      </Stack>
      <Icon of={ChevronRight} />
    </Anchor>
  );
}

function Identity({ listing: { seller, contact_name, is_anonymous } }: { listing: ListingDetail }) {
  if (seller) return <SellerLink seller={seller} contactName={contact_name} />;
  return (
    <div className={styles.person}>
      <Avatar />
      <Text weight="strong">
        {is_anonymous ? 'Người đăng ẩn danh' : (contact_name ?? 'Người đăng')}
      </Text>
    </div>
  );
}

interface SellerCardProps {
  listing: ListingDetail;
  employer?: Employer | null;
  contact: ReactNode;
  phoneLeftOut?: boolean;
}

export function SellerCard({ listing, employer, contact, phoneLeftOut }: SellerCardProps) {
  const reachable = listing.state !== 'expired';

  return (
    <section aria-label="Người đăng" className={styles.seller}>
      {employer && !listing.is_anonymous && <EmployerLink {...employer} />}
      <Identity listing={listing} />
      {reachable && !listing.phone && !phoneLeftOut && (
        <p className={styles.fact}>
          <Icon of={PhoneOff} />
          {listing.is_anonymous
            ? 'Người đăng đã chọn ẩn tên và số điện thoại.'
            : 'Tin này không kèm số điện thoại liên hệ.'}
        </p>
      )}
      {contact}
    </section>
  );
}
