import type { GuessKind, SearchFilters } from '../search/schemas';
import type { Span } from './words';

/** Both ends are inclusive, and an open one is left out. */
export interface Range {
  min?: number;
  max?: number;
}

/** Something that a few words of a search seem to ask for. A listing must meet all of its parts. */
export interface Guess extends Span {
  kind: GuessKind;
  /** For its chip, such as "Dưới 5 tỷ". */
  label: string;
  filters?: SearchFilters;
  /** A term from `readFacts`. */
  fact?: string;
  area?: Range;
  bedrooms?: Range;
  year?: Range;
}
