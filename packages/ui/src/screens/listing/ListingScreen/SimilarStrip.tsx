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

interface SimilarStripProps {
  listing: ListingDetail;
  similar: Remote<readonly ListingSummary[]>;
  directory: SearchDirectory;
  favorites: Favorites;
  /** It starts on the first screen. */
  priority?: boolean;
}

export function SimilarStrip({ listing, similar, directory, ...list }: SimilarStripProps) {
  const others = similar.status === 'ready' && similar.data.filter(({ id }) => id !== listing.id);
  if (others && others.length === 0) return null;

  const category_id = listing.subcategory_id ?? listing.category_id;
  const url = searchUrl({ category_id, city_id: listing.city_id }, directory);
  return (
    <Section title="Tin tương tự" more={{ label: 'Xem thêm', url }}>
      {similar.status === 'loading' && (
        <ListingListSkeleton display="strip" count={PAGING.latestLimit} />
      )}
      {similar.status === 'error' && (
        <Alert
          tone="caution"
          action={
            <Button variant="outline" onPress={similar.retry}>
              Thử lại
            </Button>
          }
        >
          {similar.failure.message}
        </Alert>
      )}
      {others && <ListingList listings={others} display="strip" {...list} />}
    </Section>
  );
}
