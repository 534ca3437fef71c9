import {
  type CountedLinks,
  dataOf,
  type Remote,
  resultsTitle,
  resultsTrail,
  type SearchDirectory,
  type SearchFilters,
  type SearchOutline,
} from '@chophien/domain';
import type { ReactNode } from 'react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Breadcrumb } from '../../../primitives/Breadcrumb/Breadcrumb';
import { Container } from '../../../primitives/Container/Container';
import { desktopOnly } from '../../../theme/visibility.css';
import type { FilterChoices } from '../FilterSheet/choices';
import { CorrectionNotice } from './CorrectionNotice';
import { FilterBar } from './FilterBar';
import { PlaceLinks } from './PlaceLinks';
import { QuickLinkRow } from './QuickLinkRow';
import { ResultsList, type SearchResults } from './ResultsList';
import * as styles from './ResultsScreen.css';
import { TextLinks } from './TextLinks';

export interface ResultsPageProps {
  /** The search that is shown. */
  filters: SearchFilters;
  /** The categories and cities from which names and links are made. */
  directory: SearchDirectory;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The names of the filters in force, and the main filters that get a chip. */
  outline?: SearchOutline;
  /** What the filter sheet shows while it is open. */
  choices?: FilterChoices;
  /** The next step that narrows the search, above the results. */
  quickLinks?: CountedLinks;
  /** Places with counts, in the side column. */
  locations?: CountedLinks;
  /** Related result pages, under the results. */
  textLinks?: CountedLinks;
  /** The button beside the heading. */
  saveSearch?: ReactNode;
  /** Further cards for the side column, under the places. */
  aside?: ReactNode;
  /** The saved listings. */
  favorites: Favorites;
  /** Called when the filter sheet is applied. Every other change of the search is a link. */
  onFiltersChange: (filters: SearchFilters) => void;
}

interface ResultsLayoutProps extends ResultsPageProps {
  results: Remote<SearchResults>;
  fixedCategoryId?: number;
  strip: ReactNode;
  toolbar: ReactNode;
  firstAside?: ReactNode;
  /** The listings, or their skeleton. */
  children: ReactNode;
}

/** What the pages of listings and of jobs share. */
export function ResultsLayout({
  strip,
  toolbar,
  firstAside,
  children,
  ...props
}: ResultsLayoutProps) {
  const { filters, directory, results, outline } = props;
  const found = dataOf(results);
  const understood = found?.understood;
  const hasListings = found !== undefined && found.items.length > 0;
  const read = filters.q && found ? outline?.read : undefined;

  return (
    <>
      <div className={styles.top}>
        <Container>
          <div className={desktopOnly}>
            <Breadcrumb items={resultsTrail(read ?? filters, directory)} />
          </div>
          <div className={styles.heading}>
            <h1 className={styles.title}>
              {resultsTitle(filters, directory, understood, outline?.names)}
            </h1>
            <div className={styles.save}>{props.saveSearch}</div>
          </div>
          {understood?.corrected_q && <CorrectionNotice filters={filters} directory={directory} />}
          <FilterBar {...props} read={read} understood={understood} />
        </Container>
      </div>
      <Container>
        <div className={styles.columns}>
          <div>
            {hasListings && props.quickLinks && <QuickLinkRow {...props.quickLinks} />}
            {hasListings && strip && <div className={styles.featured}>{strip}</div>}
            {(hasListings || results.status === 'loading') && toolbar}
            <ResultsList {...props}>{children}</ResultsList>
            {found && props.textLinks && <TextLinks {...props.textLinks} />}
          </div>
          <div className={styles.aside}>
            {firstAside}
            {props.locations && <PlaceLinks {...props.locations} />}
            {props.aside}
          </div>
        </div>
      </Container>
    </>
  );
}
