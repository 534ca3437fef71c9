import {
  type ListingDetail,
  type ListingSummary,
  PAGING,
  type Remote,
  type SearchDirectory,
  searchUrl,
} from '@chophien/domain';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList, ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';

interface LatestStripProps {
  listing: ListingDetail;
  latest: Remote<readonly ListingSummary[]>;
  directory: SearchDirectory;
  favorites: Favorites;
}

export function LatestStrip({ listing, latest, directory, favorites }: LatestStripProps) {
  const others = latest.status === 'ready' && latest.data.filter(({ id }) => id !== listing.id);
  if (others && others.length === 0) return null;

  const category_id = listing.subcategory_id ?? listing.category_id;
  return (
    <Section
      title="Tin mới cùng danh mục"
      more={{ label: 'Xem thêm', url: searchUrl({ category_id, sort: 'newest' }, directory) }}
    >
      {latest.status === 'loading' && (
        <ListingListSkeleton display="strip" count={PAGING.latestLimit} />
      )}
      {latest.status === 'error' && (
        <Alert
          tone="caution"
          action={
            <Button variant="outline" onPress={latest.retry}>
              Thử lại
            </Button>
          }
        >
          {latest.failure.message}
        </Alert>
      )}
      {others && <ListingList listings={others} display="strip" favorites={favorites} />}
    </Section>
  );
}
