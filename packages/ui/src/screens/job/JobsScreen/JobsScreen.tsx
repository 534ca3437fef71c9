import {
  CATEGORY,
  type CountedLinks,
  dataOf,
  type JobSummary,
  type Remote,
  resultsTitle,
  resultsTrail,
  type SearchDirectory,
  type SearchFilters,
  type SearchOutline,
  SORT_LABELS,
} from '@chophien/domain';
import type { ReactNode } from 'react';
import type { Favorites } from '../../../components/FavoriteButton/FavoriteButton';
import { Section } from '../../../components/Section/Section';
import { Breadcrumb } from '../../../primitives/Breadcrumb/Breadcrumb';
import { Container } from '../../../primitives/Container/Container';
import { desktopOnly } from '../../../theme/visibility.css';
import type { FilterChoices } from '../../search/FilterSheet/choices';
import { CorrectionNotice } from '../../search/ResultsScreen/CorrectionNotice';
import { FilterBar } from '../../search/ResultsScreen/FilterBar';
import { PlaceLinks } from '../../search/ResultsScreen/PlaceLinks';
import { QuickLinkRow } from '../../search/ResultsScreen/QuickLinkRow';
import { ResultsList, type SearchResults } from '../../search/ResultsScreen/ResultsList';
import * as styles from '../../search/ResultsScreen/ResultsScreen.css';
import { ResultsToolbar } from '../../search/ResultsScreen/ResultsToolbar';
import { TextLinks } from '../../search/ResultsScreen/TextLinks';
import { JobList } from '../JobList/JobList';
import { JobRowsSkeleton } from './JobRowsSkeleton';
import { RoleLinks } from './RoleLinks';

export interface JobResults extends SearchResults {
  items: readonly JobSummary[];
  top: readonly JobSummary[];
}

export interface JobsScreenProps {
  /** The search that is shown, in the jobs category. */
  filters: SearchFilters;
  /** The categories and cities from which names and links are made. */
  directory: SearchDirectory;
  /** The page that is shown, counted from 1. */
  page: number;
  /** That page's jobs, how many there are in all, and the top jobs for the strip. */
  results: Remote<JobResults>;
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
  /** Further cards for the side column, at its end. */
  aside?: ReactNode;
  /** The saved listings. */
  favorites: Favorites;
  /** Called when the filter sheet is applied. Every other change of the search is a link. */
  onFiltersChange: (filters: SearchFilters) => void;
}

export function JobsScreen(props: JobsScreenProps) {
  const { filters, directory, results, outline, favorites } = props;
  const found = dataOf(results);
  const understood = found?.understood;
  const hasJobs = found !== undefined && found.items.length > 0;
  const read = filters.q && found ? outline?.read : undefined;
  const sortLabels = {
    ...SORT_LABELS,
    price_asc: 'Lương thấp trước',
    price_desc: 'Lương cao trước',
  };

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
          <FilterBar {...props} {...{ read, understood }} fixedCategoryId={CATEGORY.job} />
        </Container>
      </div>
      <Container>
        <div className={styles.columns}>
          <div>
            {hasJobs && props.quickLinks && <QuickLinkRow {...props.quickLinks} />}
            {hasJobs && found.top.length > 0 && (
              <div className={styles.featured}>
                <Section title="Việc làm hàng đầu" size="small">
                  <JobList listings={found.top} display="strip" favorites={favorites} />
                </Section>
              </div>
            )}
            {(hasJobs || results.status === 'loading') && (
              <ResultsToolbar {...props} noun="việc làm" sortLabels={sortLabels} />
            )}
            <ResultsList {...props}>
              {found ? (
                <JobList listings={found.items} favorites={favorites} />
              ) : (
                <JobRowsSkeleton />
              )}
            </ResultsList>
            {found && props.textLinks && <TextLinks {...props.textLinks} />}
          </div>
          <div className={styles.aside}>
            <RoleLinks />
            {props.locations && <PlaceLinks {...props.locations} />}
            {props.aside}
          </div>
        </div>
      </Container>
    </>
  );
}
