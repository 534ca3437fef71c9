import {
  type Display,
  formatTotal,
  type Remote,
  type SearchDirectory,
  type SearchFilters,
  SORT_LABELS,
  searchSortSchema,
  searchUrl,
} from '@chophien/domain';
import { ChevronDown, LayoutGrid, LayoutList } from 'lucide-react';
import { Dropdown } from '../../../primitives/Dropdown/Dropdown';
import { Icon } from '../../../primitives/Icon/Icon';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Segments } from '../../../primitives/Segments/Segments';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import type { SearchResults } from './ResultsList';
import * as styles from './ResultsScreen.css';

const DISPLAYS = [
  { value: 'row', label: 'Dạng danh sách', icon: LayoutList },
  { value: 'grid', label: 'Dạng lưới', icon: LayoutGrid },
] as const;

interface ResultsToolbarProps {
  filters: SearchFilters;
  directory: SearchDirectory;
  results: Remote<SearchResults>;
  display: Display;
  onDisplayChange: (display: Display) => void;
}

export function ResultsToolbar({
  filters,
  directory,
  results,
  display,
  onDisplayChange,
}: ResultsToolbarProps) {
  const current = filters.sort ?? 'relevance';
  const sorts = searchSortSchema.options.map((sort) => ({
    label: SORT_LABELS[sort],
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
            tin đăng
          </>
        )}
      </p>
      <Dropdown
        placement="end"
        label={
          <>
            <VisuallyHidden>Sắp xếp: </VisuallyHidden>
            {SORT_LABELS[current]}
            <Icon of={ChevronDown} size="small" />
          </>
        }
      >
        <LinkList items={sorts} />
      </Dropdown>
      <Segments
        label="Cách hiển thị"
        options={DISPLAYS}
        value={display}
        onChange={onDisplayChange}
        iconOnly
      />
    </div>
  );
}
