import {
  formatTotal,
  type Remote,
  type SearchDirectory,
  type SearchFilters,
  type SearchSort,
  searchSortSchema,
  searchUrl,
} from '@chophien/domain';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dropdown } from '../../../primitives/Dropdown/Dropdown';
import { Icon } from '../../../primitives/Icon/Icon';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import type { SearchResults } from './ResultsList';
import * as styles from './ResultsScreen.css';

interface ResultsToolbarProps {
  filters: SearchFilters;
  directory: SearchDirectory;
  results: Remote<SearchResults>;
  /** What is counted. */
  noun: string;
  sortLabels: Record<SearchSort, string>;
  /** A further control, at the end. */
  children?: ReactNode;
}

export function ResultsToolbar({
  filters,
  directory,
  results,
  noun,
  sortLabels,
  children,
}: ResultsToolbarProps) {
  const current = filters.sort ?? 'relevance';
  const sorts = searchSortSchema.options.map((sort) => ({
    label: sortLabels[sort],
    url: searchUrl({ ...filters, sort }, directory),
    current: sort === current,
  }));

  return (
    <div className={styles.toolbar}>
      <p className={styles.total} role="status">
        {results.status === 'loading' && <Skeleton width="short" />}
        {results.status === 'ready' && (
          <>
            <Text as="span" tone="plain" weight="strong">
              {formatTotal(results.data.total, results.data.total_is_exact)}
            </Text>{' '}
            {noun}
          </>
        )}
      </p>
      <Dropdown
        placement="end"
        label={
          <>
            <VisuallyHidden>Sắp xếp: </VisuallyHidden>
            {sortLabels[current]}
            <Icon of={ChevronDown} size="small" />
          </>
        }
      >
        <LinkList items={sorts} />
      </Dropdown>
      {children}
    </div>
  );
}
