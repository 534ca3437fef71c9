import { countPages, PAGING, type Remote } from '@chophien/domain';
import type { ReactNode } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './PersonRow.css';

export type PeoplePage<Item> = Remote<{ items: readonly Item[]; total: number }>;

interface PersonListProps<Item> {
  label: string;
  people: PeoplePage<Item>;
  page: number;
  hrefOf: (page: number) => string;
  empty: ReactNode;
  /** Draws one `PersonRow`, with its key. */
  children: (item: Item) => ReactNode;
}

function Placeholders() {
  return (
    <div className={styles.list}>
      <VisuallyHidden role="status">Đang tải hồ sơ</VisuallyHidden>
      {[1, 2, 3, 4].map((key) => (
        <div key={key} className={styles.row}>
          <Skeleton shape="circle" />
          <Stack gap={1}>
            <Skeleton width="half" />
            <Skeleton width="long" />
            <Skeleton width="short" />
          </Stack>
        </div>
      ))}
    </div>
  );
}

export function PersonList<Item>(props: PersonListProps<Item>) {
  const { label, people, page, hrefOf, empty, children } = props;
  if (people.status === 'loading') return <Placeholders />;
  if (people.status === 'error')
    return <ErrorState failure={people.failure} onRetry={people.retry} />;

  const { items, total } = people.data;
  if (items.length === 0)
    return <Card>{page > 1 ? <PastLastPage page={page} firstHref={hrefOf(1)} /> : empty}</Card>;

  return (
    <Stack gap={4}>
      <ul aria-label={label} className={styles.list}>
        {items.map(children)}
      </ul>
      <Pagination
        page={page}
        pageCount={countPages(total, PAGING.candidateLimit)}
        hrefOf={hrefOf}
      />
    </Stack>
  );
}
