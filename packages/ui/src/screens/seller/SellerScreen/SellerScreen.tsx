import type { AgentBrief, Remote, SellerProfile } from '@chophien/domain';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Stack } from '../../../primitives/Stack/Stack';
import { About, AboutSkeleton } from './About';
import { AgentCard } from './AgentCard';
import { SellerListings } from './SellerListings';
import * as styles from './SellerScreen.css';

const SKELETON_CARDS = 6;

export interface SellerScreenProps {
  /** The seller with one page of listings. For one who does not exist, show `NotFoundScreen`. */
  profile: Remote<SellerProfile>;
  /** The seller's agency, if the seller is an agent. */
  agency?: AgentBrief;
  /** The root category that is shown, if not all. */
  categoryId?: number;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The saved listings. */
  favorites: Favorites;
}

export function SellerScreen({ profile, agency, ...props }: SellerScreenProps) {
  return (
    <Container padded>
      {profile.status === 'error' && (
        <ErrorState
          level={1}
          title="Không tải được trang người đăng"
          failure={profile.failure}
          onRetry={profile.retry}
        />
      )}
      {profile.status === 'loading' && (
        <div className={styles.columns}>
          <AboutSkeleton />
          <ListingListSkeleton display="grid" count={SKELETON_CARDS} />
        </div>
      )}
      {profile.status === 'ready' && (
        <div className={styles.columns}>
          <Stack gap={3}>
            <About seller={profile.data.seller} />
            {agency && <AgentCard {...agency} />}
          </Stack>
          <SellerListings profile={profile.data} {...props} />
        </div>
      )}
    </Container>
  );
}
