import {
  countPages,
  formatNumber,
  type OrganizationPage,
  organizationUrl,
  PAGING,
  PATH,
  type Remote,
} from '@chophien/domain';
import { BriefcaseBusiness } from 'lucide-react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Section } from '../../../components/Section/Section';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { JobList } from '../../job/JobList/JobList';
import { AboutSkeleton } from '../../seller/SellerScreen/About';
import { columns } from '../../seller/SellerScreen/SellerScreen.css';
import { AboutOrganization } from './AboutOrganization';

const SKELETON_CARDS = 4;

export interface OrganizationScreenProps {
  /** The company with one page of its jobs. For one that does not exist, show `NotFoundScreen`. */
  content: Remote<OrganizationPage>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The saved listings. */
  favorites: Favorites;
}

function Jobs({
  organization,
  items,
  total,
  page,
  favorites,
}: OrganizationPage & Omit<OrganizationScreenProps, 'content'>) {
  const hrefOf = (to: number) => organizationUrl(organization, to);
  if (total === 0) {
    return (
      <EmptyState
        icon={BriefcaseBusiness}
        level={3}
        title="Chưa có vị trí nào đang tuyển"
        action={<ButtonLink href={PATH.jobs}>Xem việc làm khác</ButtonLink>}
      >
        Tin tuyển dụng mới của công ty sẽ hiện ở đây.
      </EmptyState>
    );
  }
  if (items.length === 0) return <PastLastPage page={page} firstHref={hrefOf(1)} />;

  return (
    <>
      <JobList
        listings={items.map((job) => ({ ...job, employer: organization }))}
        favorites={favorites}
      />
      <Pagination
        page={page}
        pageCount={countPages(total)}
        boundary={PAGING.listingBoundary}
        hrefOf={hrefOf}
      />
    </>
  );
}

const titleOf = (total: number) =>
  total > 0 ? `${formatNumber(total)} việc làm đang tuyển` : 'Việc làm';

export function OrganizationScreen({ content, ...props }: OrganizationScreenProps) {
  return (
    <Container padded>
      {content.status === 'error' && (
        <ErrorState
          level={1}
          title="Không tải được trang công ty"
          failure={content.failure}
          onRetry={content.retry}
        />
      )}
      {content.status === 'loading' && (
        <div className={columns}>
          <AboutSkeleton />
          <ListingListSkeleton display="row" count={SKELETON_CARDS} />
        </div>
      )}
      {content.status === 'ready' && (
        <div className={columns}>
          <AboutOrganization organization={content.data.organization} />
          <Section title={titleOf(content.data.total)}>
            <Jobs {...content.data} {...props} />
          </Section>
        </div>
      )}
    </Container>
  );
}
