import type {
  FilterKey,
  SearchDirectory,
  SearchFilters,
  SearchOutline,
  Understood,
} from '@chophien/domain';
import { lazy, Suspense, useEffect, useState } from 'react';
import type { FilterChoices } from '../FilterSheet/choices';
import { FilterChips } from './FilterChips';

// It brings in React Aria, which a page must not load before it is needed.
const FilterSheet = lazy(() => import('../FilterSheet/FilterSheet'));

interface FilterBarProps {
  filters: SearchFilters;
  /** The same with what its keywords say. */
  read?: SearchFilters;
  directory: SearchDirectory;
  outline?: SearchOutline;
  understood?: Understood;
  choices?: FilterChoices;
  /** A section's category, which cannot be changed from here. */
  fixedCategoryId?: number;
  onFiltersChange: (filters: SearchFilters) => void;
}

/** The chips, and the sheet that they open. */
export function FilterBar(props: FilterBarProps) {
  const { filters, read, directory, choices, fixedCategoryId } = props;
  const [sheet, setSheet] = useState<{ only?: FilterKey; anchor?: Element }>();
  // The browser's Back changes the search behind the sheet, which would then edit a stale one.
  useEffect(() => {
    const close = () => setSheet(undefined);
    window.addEventListener('popstate', close);
    return () => window.removeEventListener('popstate', close);
  }, []);

  function apply(next: SearchFilters) {
    setSheet(undefined);
    props.onFiltersChange(next);
  }

  return (
    <>
      <FilterChips {...props} onOpen={setSheet} />
      {sheet && (
        <Suspense>
          <FilterSheet
            {...{ filters, read, directory, choices, fixedCategoryId, ...sheet }}
            onApply={apply}
            onClose={() => setSheet(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
