import {
  countPages,
  type ListingSummary,
  PAGING,
  type Remote,
  type SearchDirectory,
  type SearchFilters,
  searchUrl,
  type Understood,
} from '@chophien/domain';
import type { ReactNode } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { NoResults } from './NoResults';

export interface SearchResults {
  items: readonly ListingSummary[];
  total: number;
  total_is_exact: boolean;
  understood?: Understood;
}

interface ResultsListProps {
  filters: SearchFilters;
  directory: SearchDirectory;
  page: number;
  results: Remote<SearchResults>;
  /** The cards, or their skeleton while they load. */
  children: ReactNode;
}

/** A total that is not exact is a floor, so a full page always has one after it. */
function pageCountOf({ items, total, total_is_exact }: SearchResults, page: number): number {
  if (total_is_exact) return countPages(total);
  const seen = (page - 1) * PAGING.defaultLimit + items.length;
  return countPages(Math.max(total, seen + (items.length === PAGING.defaultLimit ? 1 : 0)));
}

/** Whether the offset limit, not the listings, ends the pages here. */
function isCutOff({ items, total, total_is_exact }: SearchResults, page: number): boolean {
  const hasMore = total_is_exact
    ? total > page * PAGING.defaultLimit
    : items.length === PAGING.defaultLimit;
  return hasMore && page === countPages(Number.POSITIVE_INFINITY);
}

export function ResultsList({ filters, directory, page, results, children }: ResultsListProps) {
  if (results.status === 'loading') return children;
  if (results.status === 'error') {
    return (
      <ErrorState
        title="Không tải được kết quả"
        failure={results.failure}
        onRetry={results.retry}
      />
    );
  }

  const hrefOf = (wanted: number) => searchUrl(filters, directory, wanted);
  if (results.data.items.length === 0) {
    return page > 1 ? (
      <PastLastPage page={page} firstHref={hrefOf(1)} />
    ) : (
      <NoResults filters={filters} directory={directory} understood={results.data.understood} />
    );
  }

  return (
    <Stack gap={5}>
      {children}
      {isCutOff(results.data, page) && (
        <Text size="compact" tone="muted">
          Đây là trang cuối có thể mở. Bạn hãy thêm bộ lọc để thấy những tin còn lại.
        </Text>
      )}
      <Pagination
        page={page}
        pageCount={pageCountOf(results.data, page)}
        boundary={PAGING.listingBoundary}
        hrefOf={hrefOf}
      />
    </Stack>
  );
}
