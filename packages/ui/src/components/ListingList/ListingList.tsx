import type { Display, ListingSummary } from '@chophien/domain';
import { memo } from 'react';
import { VisuallyHidden } from '../../primitives/VisuallyHidden/VisuallyHidden';
import type { Favorites } from '../FavoriteButton/FavoriteButton';
import { ListingCard } from '../ListingCard/ListingCard';
import { ListingCardSkeleton } from '../ListingCard/ListingCardSkeleton';
import * as styles from './ListingList.css';

const PRIORITY_CARDS = 4;

/** Two rows of a desktop's grid. */
const FIRST_SCREEN_CARDS = 10;

/** Cards are most of a page, and seldom change with the rest of it. */
const Card = /* @__PURE__ */ memo(ListingCard);

export interface ListingListProps {
  /** The listings, in order. */
  listings: readonly ListingSummary[];
  /** Rows, a grid, or one `strip` of grid cards that scrolls sideways. */
  display?: Display | 'strip';
  /** Adds a heart to each card. */
  favorites?: Favorites;
  /** Loads the first photos at once, for a list that starts on the first screen. */
  priority?: boolean;
}

export function ListingList({ listings, display = 'row', favorites, priority }: ListingListProps) {
  return (
    <ul className={styles.list[display]}>
      {listings.map((listing, index) => (
        <li
          key={listing.id}
          className={
            index < FIRST_SCREEN_CARDS || display === 'strip' ? styles.item : styles.laterItem
          }
        >
          <Card
            listing={listing}
            display={display === 'row' ? 'row' : 'grid'}
            favorites={favorites}
            priority={priority && index < PRIORITY_CARDS}
          />
        </li>
      ))}
    </ul>
  );
}

export interface ListingListSkeletonProps extends Pick<ListingListProps, 'display'> {
  /** How many cards are expected. */
  count: number;
}

export function ListingListSkeleton({ display = 'row', count }: ListingListSkeletonProps) {
  const places = Array.from({ length: count }, (_, place) => place);
  return (
    <div className={`${styles.list[display]} ${styles.waiting}`}>
      <VisuallyHidden role="status">Đang tải tin đăng</VisuallyHidden>
      {places.map((place) => (
        <ListingCardSkeleton key={place} display={display === 'row' ? 'row' : 'grid'} />
      ))}
    </div>
  );
}
