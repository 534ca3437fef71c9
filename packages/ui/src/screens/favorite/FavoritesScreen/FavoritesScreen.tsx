import {
  countPages,
  dataOf,
  formatNumber,
  type ListingSummary,
  PAGING,
  PATH,
  type Remote,
} from '@chophien/domain';
import { Heart } from 'lucide-react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList, ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';

const FEWEST_SKELETONS = 3;

export interface FavoritesScreenProps {
  /** This page's listings, and how many there are in all. */
  listings: Remote<{ items: readonly ListingSummary[]; total: number }>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The saved listings. */
  favorites: Favorites;
  /** Whether they are kept in this browser only. */
  guest: boolean;
  /** The login page, with a `returnUrl`. */
  loginHref?: string;
}

function hrefOf(page: number): string {
  return page > 1 ? `${PATH.favorites}?page=${page}` : PATH.favorites;
}

function SavedListings({ listings, page, favorites }: FavoritesScreenProps) {
  if (listings.status === 'loading') {
    const expected = Math.min(favorites.ids.size || FEWEST_SKELETONS, PAGING.defaultLimit);
    return <ListingListSkeleton count={expected} />;
  }
  if (listings.status === 'error') {
    return (
      <ErrorState
        title="Không tải được tin đã lưu"
        failure={listings.failure}
        onRetry={listings.retry}
      />
    );
  }

  const { items, total } = listings.data;
  if (items.length === 0 && page > 1) return <PastLastPage page={page} firstHref={hrefOf(1)} />;
  if (items.length === 0) {
    return (
      <EmptyState
        icon={Heart}
        title="Bạn chưa lưu tin nào"
        action={<ButtonLink href={PATH.search}>Khám phá tin đăng</ButtonLink>}
      >
        Nhấn vào hình trái tim trên tin bạn thích để xem lại ở đây.
      </EmptyState>
    );
  }
  return (
    <>
      <ListingList listings={items} favorites={favorites} priority />
      <Pagination
        page={page}
        pageCount={countPages(total)}
        boundary={PAGING.listingBoundary}
        hrefOf={hrefOf}
      />
    </>
  );
}

export function FavoritesScreen(props: FavoritesScreenProps) {
  const { listings, guest, loginHref = PATH.login } = props;
  const total = dataOf(listings)?.total ?? 0;

  return (
    <Container width="reading" padded>
      <Stack gap={4}>
        <Inline gap={2} align="baseline">
          <Heading level={1}>Tin đã lưu</Heading>
          {total > 0 && <Text tone="muted">{`${formatNumber(total)} tin`}</Text>}
        </Inline>
        {guest && (
          <Alert tone="info">
            Tin bạn lưu chỉ nằm trên thiết bị này. <Link href={loginHref}>Đăng nhập</Link> để giữ và
            xem lại trên mọi thiết bị.
          </Alert>
        )}
        <SavedListings {...props} />
      </Stack>
    </Container>
  );
}
