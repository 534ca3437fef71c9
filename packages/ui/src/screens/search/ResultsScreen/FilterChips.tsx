import {
  appliedFilters,
  type FilterKey,
  type SearchDirectory,
  type SearchFilters,
  type SearchOutline,
  searchUrl,
  type Understood,
} from '@chophien/domain';
import { SlidersHorizontal } from 'lucide-react';
import { useRef } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { chipRow } from '../../../primitives/Chip/ChipRow.css';
import { GuessChips } from './GuessChips';
import { offeredFilters } from './offeredFilters';
import * as styles from './ResultsScreen.css';

interface FilterChipProps {
  label: string;
  removeHref?: string;
  onOpen: (anchor?: Element) => void;
}

function FilterChip({ label, removeHref, onOpen }: FilterChipProps) {
  const anchor = useRef<HTMLSpanElement>(null);
  return (
    <span ref={anchor} className={styles.chipRun}>
      <Chip opensDialog removeHref={removeHref} onPress={() => onOpen(anchor.current ?? undefined)}>
        {label}
      </Chip>
    </span>
  );
}

interface FilterChipsProps {
  filters: SearchFilters;
  directory: SearchDirectory;
  outline?: SearchOutline;
  understood?: Understood;
  fixedCategoryId?: number;
  onOpen: (opened: { only?: FilterKey; anchor?: Element }) => void;
}

export function FilterChips(props: FilterChipsProps) {
  const { filters, directory, outline, understood, fixedCategoryId, onOpen } = props;
  const applied = appliedFilters(filters, directory, outline?.names);
  const inForce = applied.map(({ key, label, without }) => ({
    key,
    label,
    removeHref: searchUrl(without, directory),
  }));
  // The heading already says the category, so its chip leaves the first screen to the others.
  const chips = [
    ...inForce.filter(({ key }) => key !== 'category_id'),
    ...offeredFilters(applied, outline, understood?.guesses),
    ...inForce.filter(({ key }) => key === 'category_id' && !fixedCategoryId),
  ];

  return (
    <div className={chipRow}>
      <Chip icon={SlidersHorizontal} opensDialog onPress={() => onOpen({})}>
        Bộ lọc
      </Chip>
      {understood?.guesses && <GuessChips guesses={understood.guesses} directory={directory} />}
      {chips.map(({ key, ...chip }) => (
        <FilterChip key={key} {...chip} onOpen={(anchor) => onOpen({ only: key, anchor })} />
      ))}
    </div>
  );
}
