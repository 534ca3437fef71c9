import { type ListingDetail, resultsTrail, type SearchDirectory } from '@chophien/domain';
import { Share2 } from 'lucide-react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { FavoriteButton, type Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Breadcrumb } from '../../../primitives/Breadcrumb/Breadcrumb';
import { button } from '../../../primitives/Button/Button.css';
import { Icon } from '../../../primitives/Icon/Icon';
import { desktopOnly, mobileOnly } from '../../../theme/visibility.css';
import * as styles from './ListingScreen.css';

interface ListingToolbarProps {
  listing?: ListingDetail;
  directory: SearchDirectory;
  favorites: Favorites;
  onShare: () => void;
  onBack?: () => void;
}

function trailOf(listing: ListingDetail, directory: SearchDirectory) {
  const category_id = listing.subcategory_id ?? listing.category_id;
  return resultsTrail(
    { category_id, city_id: listing.city_id, district_id: listing.district_id ?? undefined },
    directory,
  );
}

/** Over the photo on a phone; on a desktop, the line of the breadcrumb. */
export function ListingToolbar({
  listing,
  directory,
  favorites,
  onShare,
  onBack,
}: ListingToolbarProps) {
  return (
    <div className={styles.toolbar}>
      <div className={`${styles.tool} ${mobileOnly}`}>
        <BackLink onBack={onBack} />
      </div>
      {listing && (
        <>
          <div className={desktopOnly}>
            <Breadcrumb items={trailOf(listing, directory)} />
          </div>
          <div className={styles.tools}>
            <div className={styles.tool}>
              <button
                type="button"
                className={button({ variant: 'plain', iconOnly: true })}
                onClick={() => onShare()}
              >
                <Icon of={Share2} label="Chia sẻ tin" />
              </button>
            </div>
            <div className={styles.tool}>
              <FavoriteButton
                saved={favorites.ids.has(listing.id)}
                onToggle={() => favorites.onToggle(listing.id)}
              />
            </div>
          </div>
        </>
      )}
    </div>
  );
}
