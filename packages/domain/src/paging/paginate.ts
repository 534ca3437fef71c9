export const PAGING = {
  defaultLimit: 20,
  maxLimit: 100,
  maxOffset: 10_000,
  latestLimit: 10,
  candidateLimit: 10,
  boundary: 5,
  listingBoundary: 9,
} as const;

export type PageSlot = number | 'dots';

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** At most `boundary + 2` slots, with the first, current and last page. Dots hide two or more. */
export function paginate({
  page,
  pageCount,
  boundary = PAGING.boundary,
}: {
  page: number;
  pageCount: number;
  boundary?: number;
}): PageSlot[] {
  if (pageCount <= boundary + 2) return range(1, pageCount);

  const middle = boundary - 2;
  const first = page - Math.floor((middle - 1) / 2);
  const last = first + middle - 1;
  if (first <= 3) return [...range(1, boundary), 'dots', pageCount];
  if (last >= pageCount - 2) return [1, 'dots', ...range(pageCount - boundary + 1, pageCount)];
  return [1, 'dots', ...range(first, last), 'dots', pageCount];
}

/** How many pages can be opened. They stop at the offset limit. */
export function countPages(total: number, limit: number = PAGING.defaultLimit): number {
  return Math.max(1, Math.min(Math.ceil(total / limit), Math.floor(PAGING.maxOffset / limit) + 1));
}

/** The `limit` and `offset` of a page, counted from 1. */
export function pageWindow(page: number, limit: number = PAGING.defaultLimit) {
  return { limit, offset: (page - 1) * limit };
}
