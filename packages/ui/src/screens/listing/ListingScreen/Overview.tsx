import {
  formatPrice,
  formatTimeAgo,
  type ListingDetail,
  type PriceInsight,
  priceVerdict,
  type SearchDirectory,
  searchUrl,
} from '@chophien/domain';
import { Building2, Clock, MapPin } from 'lucide-react';
import { Price } from '../../../components/Price/Price';
import { ServiceBadges } from '../../../components/ServiceBadges/ServiceBadges';
import { Badge } from '../../../primitives/Badge/Badge';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './ListingScreen.css';
import { SpecTiles } from './Specs';

interface OverviewProps {
  listing: ListingDetail;
  insight?: PriceInsight | null;
  directory: SearchDirectory;
}

function Project({ listing, directory }: OverviewProps) {
  const { project, category_id, city_id, district_id } = listing;
  if (!project) return null;

  const filters = { category_id, city_id, district_id: district_id ?? undefined };
  return (
    <p className={styles.fact}>
      <Icon of={Building2} />
      <span>
        {'Dự án '}
        <Link href={searchUrl({ ...filters, project_id: project.id }, directory)}>
          {project.name}
        </Link>
      </span>
    </p>
  );
}

export function Overview({ listing, insight, directory }: OverviewProps) {
  const now = useNow();
  const verdict = insight && priceVerdict(insight);
  const perM2 = listing.price_per_m2;

  return (
    <div className={styles.summary}>
      <Stack gap={1}>
        <h1 className={styles.title}>{listing.title}</h1>
        <Price of={listing} size="large" exact />
        {(perM2 || verdict) && (
          <Inline gap={2}>
            {perM2 && <Text size="compact" weight="strong">{`${formatPrice(perM2)}/m²`}</Text>}
            {verdict && (
              <Badge tone={verdict.favorable ? 'brand' : 'neutral'}>{verdict.label}</Badge>
            )}
          </Inline>
        )}
      </Stack>
      <Stack gap={2}>
        <div className={styles.fact}>
          <Icon of={MapPin} />
          <div>
            <Text tone="plain">{listing.address}</Text>
            {listing.new_address && <Text size="small">{`Nay là ${listing.new_address}`}</Text>}
          </div>
        </div>
        <Project listing={listing} directory={directory} />
        <Inline gap={2} justify="between">
          <p className={styles.fact}>
            <Icon of={Clock} label="Thời điểm đăng" />
            <time dateTime={listing.published_at}>{formatTimeAgo(listing.published_at, now)}</time>
          </p>
          {listing.state === 'expired' ? (
            <Badge tone="caution">Đã hết hạn</Badge>
          ) : (
            <ServiceBadges services={listing.services} promotedOnly />
          )}
        </Inline>
      </Stack>
      <SpecTiles specs={listing.specs} />
    </div>
  );
}
