import { formatTimeAgo, type ListingDetail, MESSAGES } from '@chophien/domain';
import { Clock, MapPin } from 'lucide-react';
import { Price } from '../../../components/Price/Price';
import { ServiceBadges } from '../../../components/ServiceBadges/ServiceBadges';
import { Alert } from '../../../primitives/Alert/Alert';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './ListingScreen.css';
import { SpecTiles } from './Specs';

export function Overview({ listing }: { listing: ListingDetail }) {
  const now = useNow();

  return (
    <div className={styles.summary}>
      {listing.state === 'expired' ? (
        <Alert tone="caution">{MESSAGES.expiredListing}</Alert>
      ) : (
        <ServiceBadges services={listing.services} promotedOnly />
      )}
      <Stack gap={1}>
        <h1 className={styles.title}>{listing.title}</h1>
        <Price of={listing} size="large" exact />
      </Stack>
      <Stack gap={2}>
        <div className={styles.fact}>
          <Icon of={MapPin} />
          <div>
            <Text tone="plain">{listing.address}</Text>
            {listing.new_address && <Text size="small">{`Nay là ${listing.new_address}`}</Text>}
          </div>
        </div>
        <p className={styles.fact}>
          <Icon of={Clock} label="Thời điểm đăng" />
          <time dateTime={listing.published_at}>{formatTimeAgo(listing.published_at, now)}</time>
        </p>
      </Stack>
      <SpecTiles specs={listing.specs} />
    </div>
  );
}
