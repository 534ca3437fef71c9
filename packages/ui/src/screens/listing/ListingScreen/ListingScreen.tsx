import {
  dataOf,
  type ListingDetail,
  type ListingSummary,
  type Remote,
  type SearchDirectory,
} from '@chophien/domain';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Gallery } from '../../../components/Gallery/Gallery';
import { PhotoPlaceholder } from '../../../components/PhotoPlaceholder/PhotoPlaceholder';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Details } from './Details';
import { LatestStrip } from './LatestStrip';
import * as styles from './ListingScreen.css';
import { ListingSkeleton } from './ListingSkeleton';
import { ListingToolbar } from './ListingToolbar';
import { Overview } from './Overview';
import { SellerCard } from './SellerCard';

export interface ListingScreenProps {
  /** The listing. For one that does not exist, show `NotFoundScreen` instead. */
  listing: Remote<ListingDetail>;
  /** The newest listings of its category. The listing itself is left out of them. */
  latest: Remote<readonly ListingSummary[]>;
  /** The seller's full phone number, once it has been asked for. */
  phone?: Remote<string>;
  /** The categories and cities from which the breadcrumb is made. */
  directory: SearchDirectory;
  /** The saved listings. */
  favorites: Favorites;
  /** Called by "Hiện số". */
  onRevealPhone: () => void;
  /** Called by the share button. */
  onShare: () => void;
  /** Called by the back arrow on a phone, which otherwise leads to the home page. */
  onBack?: () => void;
}

export function ListingScreen({
  listing: remote,
  latest,
  phone,
  onRevealPhone,
  ...props
}: ListingScreenProps) {
  const listing = dataOf(remote);
  const hasPhotos = Boolean(listing?.images.length);

  return (
    <>
      <div className={styles.page}>
        <ListingToolbar {...props} listing={listing} />
        {remote.status === 'loading' && <ListingSkeleton />}
        {remote.status === 'error' && (
          <div className={styles.notice}>
            <Container>
              <ErrorState
                level={1}
                title="Không tải được tin đăng"
                failure={remote.failure}
                onRetry={remote.retry}
              />
            </Container>
          </div>
        )}
        {listing && (
          <article key={listing.id} className={styles.layout[hasPhotos ? 'photos' : 'text']}>
            {hasPhotos ? (
              <div className={styles.gallery}>
                <Gallery photos={listing.images} title={listing.title} />
              </div>
            ) : (
              <div className={styles.noPhoto}>
                <PhotoPlaceholder categoryId={listing.category_id} />
              </div>
            )}
            <div className={styles.side}>
              <Overview listing={listing} />
              <SellerCard listing={listing} phone={phone} onRevealPhone={onRevealPhone} />
            </div>
            <Details listing={listing} />
          </article>
        )}
      </div>
      <Container padded>
        {listing && (
          <LatestStrip
            key={listing.id}
            listing={listing}
            latest={latest}
            directory={props.directory}
            favorites={props.favorites}
          />
        )}
      </Container>
    </>
  );
}
