import type { JobSummary } from '@chophien/domain';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { item } from '../../../components/ListingList/ListingList.css';
import { JobCard } from '../JobCard/JobCard';
import * as styles from './JobList.css';

export interface JobListProps {
  /** The jobs, in order. */
  listings: readonly JobSummary[];
  /** Rows, or one `strip` of tiles that scrolls sideways. */
  display?: 'row' | 'strip';
  /** Adds a heart to each card. */
  favorites?: Favorites;
}

export function JobList({ listings, display = 'row', favorites }: JobListProps) {
  return (
    <ul className={styles.list[display]}>
      {listings.map((listing) => (
        <li key={listing.id} className={item}>
          <JobCard
            listing={listing}
            display={display === 'row' ? 'row' : 'tile'}
            favorites={favorites}
          />
        </li>
      ))}
    </ul>
  );
}
