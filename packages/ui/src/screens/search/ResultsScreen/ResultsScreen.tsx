import {
  type CountedLinks,
  type Display,
  dataOf,
  type ListingSummary,
  PAGING,
  type Remote,
  resultsTitle,
  resultsTrail,
  type SearchDirectory,
  type SearchFilters,
  type SearchOutline,
  SORT_LABELS,
} from '@chophien/domain';
import { LayoutGrid, LayoutList } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { ListingList, ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { Breadcrumb } from '../../../primitives/Breadcrumb/Breadcrumb';
import { Container } from '../../../primitives/Container/Container';
import { Segments } from '../../../primitives/Segments/Segments';
import { desktopOnly } from '../../../theme/visibility.css';
import type { FilterChoices } from '../FilterSheet/choices';
import { CorrectionNotice } from './CorrectionNotice';
import { FilterBar } from './FilterBar';
import { PlaceLinks } from './PlaceLinks';
import { QuickLinkRow } from './QuickLinkRow';
import { ResultsList, type SearchResults } from './ResultsList';
import * as styles from './ResultsScreen.css';
import { ResultsToolbar } from './ResultsToolbar';
import { TextLinks } from './TextLinks';

const DISPLAYS = [
  { value: 'row', label: 'Dạng danh sách', icon: LayoutList },
  { value: 'grid', label: 'Dạng lưới', icon: LayoutGrid },
] as const;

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
  /** The names of the filters in force, and the main filters that get a chip. */
  outline?: SearchOutline;
  /** What the filter sheet shows while it is open. */
  choices?: FilterChoices;
  /** The next step that narrows the search, above the results. */
  quickLinks?: CountedLinks;
  /** The Nổi bật strip, above the results. */
  featured?: readonly ListingSummary[];
  /** Places with counts, in the side column. */
  locations?: CountedLinks;
  /** Related result pages, under the results. */
  textLinks?: CountedLinks;
  /** The button beside the heading. */
  saveSearch?: ReactNode;
  /** Further cards for the side column, under the places. */
  aside?: ReactNode;
  /** Rows or a grid. */
  display: Display;
  /** The saved listings. */
  favorites: Favorites;
  /** Called when the other display is picked. */
  onDisplayChange: (display: Display) => void;
  /** Called when the filter sheet is applied. Every other change of the search is a link. */
  onFiltersChange: (filters: SearchFilters) => void;
}

export function ResultsScreen(props: ResultsScreenProps) {
  const { filters, directory, results, outline, featured = [], display, favorites } = props;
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
            {hasListings && featured.length > 0 && (
              <div className={styles.featured}>
                <Section title="Tin nổi bật" size="small">
                  <ListingList listings={featured} display="strip" favorites={favorites} priority />
                </Section>
              </div>
            )}
            {(hasListings || results.status === 'loading') && (
              <ResultsToolbar {...props} noun="tin đăng" sortLabels={SORT_LABELS}>
                <Segments
                  label="Cách hiển thị"
                  options={DISPLAYS}
                  value={display}
                  onChange={props.onDisplayChange}
                  iconOnly
                />
              </ResultsToolbar>
            )}
            <ResultsList {...props}>
              {found ? (
                <ListingList
                  listings={found.items}
                  display={display}
                  favorites={favorites}
                  priority
                />
              ) : (
                <ListingListSkeleton display={display} count={PAGING.defaultLimit} />
              )}
            </ResultsList>
            {found && props.textLinks && <TextLinks {...props.textLinks} />}
          </div>
          <div className={styles.aside}>
            {props.locations && <PlaceLinks {...props.locations} />}
            {props.aside}
          </div>
        </div>
      </Container>
    </>
  );
}
