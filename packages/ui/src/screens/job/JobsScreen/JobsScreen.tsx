import { CATEGORY, dataOf, type JobSummary, type Remote, SORT_LABELS } from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { ResultsLayout, type ResultsPageProps } from '../../search/ResultsScreen/ResultsLayout';
import type { SearchResults } from '../../search/ResultsScreen/ResultsList';
import { ResultsToolbar } from '../../search/ResultsScreen/ResultsToolbar';
import { JobList } from '../JobList/JobList';
import { JobRowsSkeleton } from './JobRowsSkeleton';
import { RoleLinks } from './RoleLinks';

export interface JobResults extends SearchResults {
  items: readonly JobSummary[];
  top: readonly JobSummary[];
}

export interface JobsScreenProps extends ResultsPageProps {
  /** The page's jobs, how many there are in all, and the top jobs for the strip. */
  results: Remote<JobResults>;
}

export function JobsScreen(props: JobsScreenProps) {
  const { favorites } = props;
  const found = dataOf(props.results);
  const sortLabels = {
    ...SORT_LABELS,
    price_asc: 'Lương thấp trước',
    price_desc: 'Lương cao trước',
  };

  const strip = found && found.top.length > 0 && (
    <Section title="Việc làm hàng đầu" size="small">
      <JobList listings={found.top} display="strip" favorites={favorites} />
    </Section>
  );

  return (
    <ResultsLayout
      {...props}
      fixedCategoryId={CATEGORY.job}
      strip={strip}
      toolbar={<ResultsToolbar {...props} noun="việc làm" sortLabels={sortLabels} />}
      firstAside={<RoleLinks />}
    >
      {found ? <JobList listings={found.items} favorites={favorites} /> : <JobRowsSkeleton />}
    </ResultsLayout>
  );
}
