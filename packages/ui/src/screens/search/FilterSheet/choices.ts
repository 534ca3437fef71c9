import type {
  FilterConfig,
  FilterKey,
  FilterValues,
  Remote,
  SearchFilters,
} from '@chophien/domain';

/** What an open filter sheet needs loaded. */
export interface FilterRequest {
  /** The category whose filters to show, or `ALL_CATEGORIES`. */
  categoryId: number;
  /** The search as it would be if it were applied now. */
  filters: SearchFilters;
  /** The filters to count. Without it, all that apply. */
  keys?: FilterKey[];
}

export interface FilterChoices {
  /** The filters of the category last asked for. */
  config: Remote<FilterConfig>;
  /** The counts for the search last asked for. It is loading until they are for that very search. */
  values: Remote<FilterValues>;
  /** Called whenever the sheet's search changes, and with null when it closes. */
  onAsk: (request: FilterRequest | null) => void;
}
