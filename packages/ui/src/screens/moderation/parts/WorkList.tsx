import { countPages, type ModerationView, moderationUrl, type Remote } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Card } from '../../../primitives/Card/Card';
import { Chip } from '../../../primitives/Chip/Chip';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';

export type WorkPage<Item> = Remote<{ items: readonly Item[]; total: number }>;

interface WorkListProps<Item> {
  path: string;
  view: ModerationView;
  page: WorkPage<Item>;
  empty: ReactNode;
  /** An item as a `Card` that is an `li`, with its key. */
  children: (item: Item) => ReactNode;
}

export function CardSkeleton() {
  return (
    <Card>
      <Stack gap={3}>
        <Skeleton width="half" />
        <Skeleton />
        <Skeleton width="long" />
        <Skeleton shape="control" width="short" />
      </Stack>
    </Card>
  );
}

export function WorkPages({
  path,
  view,
  total,
}: {
  path: string;
  view: ModerationView;
  total: number;
}) {
  const hrefOf = (page: number) => moderationUrl(path, { ...view, page });
  return <Pagination page={view.page ?? 1} pageCount={countPages(total)} hrefOf={hrefOf} />;
}

function Items<Item>({ path, view, page, empty, children }: WorkListProps<Item>) {
  if (page.status === 'error') return <ErrorState failure={page.failure} onRetry={page.retry} />;
  if (page.status === 'loading') {
    return (
      <>
        <VisuallyHidden role="status">Đang tải dữ liệu</VisuallyHidden>
        <CardSkeleton />
        <CardSkeleton />
      </>
    );
  }
  if (page.data.items.length === 0) return empty;

  return (
    <>
      <Stack as="ul" gap={3}>
        {page.data.items.map(children)}
      </Stack>
      <WorkPages path={path} view={view} total={page.data.total} />
    </>
  );
}

/** Cards of work that either waits or has been handled. */
export function WorkList<Item>(props: WorkListProps<Item>) {
  const { path, view } = props;
  const hrefOf = (handled: boolean) => moderationUrl(path, { tab: view.tab, handled });

  return (
    <Stack gap={3}>
      <Inline gap={2}>
        <Chip href={hrefOf(false)} selected={!view.handled}>
          Chờ xử lý
        </Chip>
        <Chip href={hrefOf(true)} selected={Boolean(view.handled)}>
          Đã xử lý
        </Chip>
      </Inline>
      <Items {...props} />
    </Stack>
  );
}
