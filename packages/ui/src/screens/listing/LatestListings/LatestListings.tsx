import { type ListingSummary, PATH } from '@chophien/domain';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { Container } from '../../../primitives/Container/Container';

export interface LatestListingsProps {
  /** The newest listings. Without any, nothing is rendered. */
  listings?: readonly ListingSummary[];
  /** The saved listings. */
  favorites: Favorites;
}

/** Stands under `NotFoundScreen` when a listing is gone. */
export function LatestListings({ listings = [], favorites }: LatestListingsProps) {
  if (listings.length === 0) return null;
  return (
    <Container padded>
      <Section title="Tin mới đăng" more={{ label: 'Xem thêm', url: `${PATH.search}?sort=newest` }}>
        <ListingList listings={listings} display="strip" favorites={favorites} />
      </Section>
    </Container>
  );
}
