import {
  dataOf,
  type Employer,
  type ListingDetail,
  type ListingSummary,
  MESSAGES,
  type PriceInsight,
  type Remote,
  type SearchDirectory,
} from '@chophien/domain';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Stack } from '../../../primitives/Stack/Stack';
import { ApplyActions } from './ApplyActions';
import { Article } from './Article';
import { ContactActions } from './ContactActions';
import * as styles from './ListingScreen.css';
import { ListingSkeleton } from './ListingSkeleton';
import { ListingToolbar } from './ListingToolbar';
import { SimilarStrip } from './SimilarStrip';

export interface ListingScreenProps {
  /** The listing. For one that does not exist, show `NotFoundScreen` instead. */
  listing: Remote<ListingDetail>;
  /** Live listings like it. An expired listing's page leads with them. */
  similar?: Remote<readonly ListingSummary[]>;
  /** @deprecated Use `similar`, which this stands in for. */
  latest?: Remote<readonly ListingSummary[]>;
  /** Where its price stands, when that is known. */
  insight?: PriceInsight | null;
  /** The approved business behind a job. */
  employer?: Employer | null;
  /** The other listings that were viewed last, newest first. */
  viewed?: readonly ListingSummary[];
  /** The player of its video, which is framed only once play is pressed. */
  videoPlayerUrl?: string;
  /** The seller's full phone number, once it has been asked for. */
  phone?: Remote<string>;
  /** The categories and cities from which the breadcrumb is made. */
  directory: SearchDirectory;
  /** The saved listings. */
  favorites: Favorites;
  /** Called by "Hiện số". */
  onRevealPhone: () => void;
  /** Adds "Nhắn tin", where there is a seller to write to. */
  onMessage?: () => void;
  /** Makes "Ứng tuyển" the main action, disabled once the job has expired. */
  onApply?: () => void;
  /** That button then reads "Đã ứng tuyển", and stays usable to show how the application stands. */
  applied?: boolean;
  /** Adds "Báo cáo tin này". */
  onReport?: () => void;
  /** Called by the share button. */
  onShare: () => void;
  /** Called by the back arrow on a phone, which otherwise leads to the home page. */
  onBack?: () => void;
}

export function ListingScreen({ listing: remote, latest, ...props }: ListingScreenProps) {
  const { similar = latest, viewed = [], directory, favorites } = props;
  const listing = dataOf(remote);
  const expired = listing?.state === 'expired';
  const similarStrip = listing && similar && (
    <SimilarStrip
      key={listing.id}
      listing={listing}
      similar={similar}
      directory={directory}
      favorites={favorites}
      priority={expired}
    />
  );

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
        {expired && (
          <div className={styles.lead}>
            <Alert tone="caution">{MESSAGES.expiredListing}</Alert>
            {similarStrip}
          </div>
        )}
        {listing && (
          <Article
            key={listing.id}
            {...props}
            listing={listing}
            contact={
              props.onApply ? (
                <ApplyActions {...props} listing={listing} onApply={props.onApply} />
              ) : (
                !expired && <ContactActions {...props} listing={listing} />
              )
            }
          />
        )}
      </div>
      <Container padded>
        <Stack gap={4}>
          {!expired && similarStrip}
          {viewed.length > 0 && (
            <Section title="Tin bạn đã xem">
              <ListingList listings={viewed} display="strip" favorites={favorites} />
            </Section>
          )}
        </Stack>
      </Container>
    </>
  );
}
