import {
  type Display,
  dataOf,
  type Remote,
  type SearchDirectory,
  type SearchFilters,
} from '@chophien/domain';
import { lazy, Suspense, useEffect, useState } from 'react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Breadcrumb } from '../../../primitives/Breadcrumb/Breadcrumb';
import { Container } from '../../../primitives/Container/Container';
import { desktopOnly } from '../../../theme/visibility.css';
import { type FilterSection, resultsTitle, resultsTrail } from '../describeFilters';
import { BrowseLinks } from './BrowseLinks';
import { CorrectionNotice } from './CorrectionNotice';
import { FilterChips } from './FilterChips';
import { GuessChips } from './GuessChips';
import { ResultsList, type SearchResults } from './ResultsList';
import * as styles from './ResultsScreen.css';
import { ResultsToolbar } from './ResultsToolbar';

// It brings in React Aria, which a page must not load before it is needed.
const FilterSheet = lazy(() => import('../FilterSheet/FilterSheet'));

export type { SearchResults };

export interface ResultsScreenProps {
  /** The search that is shown. */
  filters: SearchFilters;
  /** The categories and cities from which names and links are made. */
  directory: SearchDirectory;
  /** The page that is shown, counted from 1. */
  page: number;
  /** That page's listings, and how many there are in all. */
  results: Remote<SearchResults>;
  /** Rows or a grid. */
  display: Display;
  /** The saved listings. */
  favorites: Favorites;
  /** Called when the other display is picked. */
  onDisplayChange: (display: Display) => void;
  /** Called when the filter sheet is applied. Every other change of the search is a link. */
  onFiltersChange: (filters: SearchFilters) => void;
}

export function ResultsScreen({ onDisplayChange, onFiltersChange, ...props }: ResultsScreenProps) {
  const { filters, directory, results } = props;
  const [sheet, setSheet] = useState<{ section?: FilterSection }>();
  // The browser's Back changes the search behind the sheet, which would then edit a stale one.
  useEffect(() => {
    const close = () => setSheet(undefined);
    window.addEventListener('popstate', close);
    return () => window.removeEventListener('popstate', close);
  }, []);
  const trail = resultsTrail(filters, directory);
  const understood = dataOf(results)?.understood;
  const nothingToArrange = results.status === 'error' || dataOf(results)?.items.length === 0;

  function apply(next: SearchFilters) {
    setSheet(undefined);
    onFiltersChange(next);
  }

  return (
    <>
      <div className={styles.top}>
        <Container>
          <div className={desktopOnly}>
            <Breadcrumb items={trail} />
          </div>
          <h1 className={styles.title}>{resultsTitle(filters, directory, understood)}</h1>
          {understood?.corrected_q && <CorrectionNotice filters={filters} directory={directory} />}
          <FilterChips
            filters={filters}
            directory={directory}
            understood={understood}
            onOpen={(section) => setSheet({ section })}
          />
          {understood?.guesses && <GuessChips guesses={understood.guesses} directory={directory} />}
        </Container>
      </div>
      <Container>
        <div className={styles.columns}>
          <div>
            {!nothingToArrange && <ResultsToolbar {...props} onDisplayChange={onDisplayChange} />}
            <ResultsList {...props} />
          </div>
          <BrowseLinks filters={filters} directory={directory} />
        </div>
      </Container>
      {sheet && (
        <Suspense>
          <FilterSheet
            filters={filters}
            directory={directory}
            section={sheet.section}
            onApply={apply}
            onClose={() => setSheet(undefined)}
          />
        </Suspense>
      )}
    </>
  );
}
