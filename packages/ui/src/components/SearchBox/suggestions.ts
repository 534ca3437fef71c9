import { foldWords, omitFilters, PLACE_KEYS, type SearchFilters } from '@chophien/domain';

interface Suggestion {
  label: string;
  filters: SearchFilters;
  /** Where it searches, such as a category's name. */
  scope?: string;
}

export interface SearchSuggestions {
  /** Past searches, newest first. */
  recent: readonly string[];
  /** The last answer. It shows only while `q` is what stands in the field. */
  answer?: { q: string; items: readonly Suggestion[] };
  /** Called with the cleaned words whenever suggestions for them are wanted. */
  onType: (q: string) => void;
  /** Called with the words of each search that is made. */
  onRemember: (q: string) => void;
  /** Called with the recent searches to remove. */
  onForget: (searches: readonly string[]) => void;
}

export interface Row extends Suggestion {
  kind: 'recent' | 'suggested' | 'forgetAll';
}

const RECENT_WHILE_TYPING = 3;

function fits(past: string, typed: string): boolean {
  const words = foldWords(past);
  return foldWords(typed).every((part) => words.some((word) => word.startsWith(part)));
}

/** A suggestion says what to look for. The search in force still says where, unless it does too. */
function within(scope: SearchFilters, filters: SearchFilters): SearchFilters {
  const { category_id, city_id, district_id, ward_id, new_province_id, new_ward_id } = scope;
  const kept = { category_id, city_id, district_id, ward_id, new_province_id, new_ward_id };
  const namesPlace = PLACE_KEYS.some((key) => filters[key] !== undefined);
  return { ...omitFilters(kept, namesPlace ? PLACE_KEYS : []), ...filters };
}

/** The rows for what is typed: recent searches that fit, then the suggestions for those very words. */
export function rowsFor(
  typed: string,
  { recent, answer }: Pick<SearchSuggestions, 'recent' | 'answer'>,
  scope: SearchFilters,
): Row[] {
  const past = recent.map((q): Row => ({ kind: 'recent', label: q, filters: { ...scope, q } }));
  if (typed === '') {
    const forgetAll: Row = { kind: 'forgetAll', label: 'Xóa lịch sử tìm kiếm', filters: {} };
    return past.length > 0 ? [...past, forgetAll] : [];
  }

  const fitting = past.filter(({ label }) => fits(label, typed)).slice(0, RECENT_WHILE_TYPING);
  const isNews = ({ label, scope: where }: Suggestion) =>
    where || !fitting.some((row) => row.label.toLowerCase() === label.toLowerCase());
  const suggested = (answer?.q === typed ? answer.items : [])
    .filter(isNews)
    .map((item): Row => ({ ...item, kind: 'suggested', filters: within(scope, item.filters) }));
  return [...fitting, ...suggested];
}
