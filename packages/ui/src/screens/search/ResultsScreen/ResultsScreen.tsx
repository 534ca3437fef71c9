import {
  type Display,
  dataOf,
  type ListingSummary,
  PAGING,
  type Remote,
  SORT_LABELS,
} from '@chophien/domain';
import { LayoutGrid, LayoutList } from 'lucide-react';
import { ListingList, ListingListSkeleton } from '../../../components/ListingList/ListingList';
import { Section } from '../../../components/Section/Section';
import { Segments } from '../../../primitives/Segments/Segments';
import { ResultsLayout, type ResultsPageProps } from './ResultsLayout';
import type { SearchResults } from './ResultsList';
import { ResultsToolbar } from './ResultsToolbar';

const DISPLAYS = [
  { value: 'row', label: 'Dạng danh sách', icon: LayoutList },
  { value: 'grid', label: 'Dạng lưới', icon: LayoutGrid },
] as const;

export type { SearchResults };

export interface ResultsScreenProps extends ResultsPageProps {
  /** The page's listings, and how many there are in all. */
  results: Remote<SearchResults>;
  /** The Nổi bật strip, above the results. */
  featured?: readonly ListingSummary[];
  /** Rows or a grid. */
  display: Display;
  /** Called when the other display is picked. */
  onDisplayChange: (display: Display) => void;
}

export function ResultsScreen(props: ResultsScreenProps) {
  const { featured = [], display, favorites } = props;
  const found = dataOf(props.results);

  const strip = featured.length > 0 && (
    <Section title="Tin nổi bật" size="small">
      <ListingList listings={featured} display="strip" favorites={favorites} priority />
    </Section>
  );
  const toolbar = (
    <ResultsToolbar {...props} noun="tin đăng" sortLabels={SORT_LABELS}>
      <Segments
        label="Cách hiển thị"
        options={DISPLAYS}
        value={display}
        onChange={props.onDisplayChange}
        iconOnly
      />
    </ResultsToolbar>
  );

  return (
    <ResultsLayout {...props} strip={strip} toolbar={toolbar}>
      {found ? (
        <ListingList listings={found.items} display={display} favorites={favorites} priority />
      ) : (
        <ListingListSkeleton display={display} count={PAGING.defaultLimit} />
      )}
    </ResultsLayout>
  );
}
