import { findCategory, leafOf } from '../category/tree';
import type { SearchDirectory } from '../search/address';
import { nameOf, placeNamesByKey } from '../search/describe';
import type { SearchFilters } from '../search/schemas';
import { withoutFilter } from './change';
import {
  CHOICE_KEYS,
  FILTER_LABELS,
  type FilterKey,
  isRangeKey,
  PLACE_KEYS,
  RANGE_KEYS,
} from './keys';
import { boundsOf, formatRange } from './ranges';
import type { FilterName } from './schemas';

export interface AppliedFilter {
  key: FilterKey;
  label: string;
  /** The same search without it. */
  without: SearchFilters;
}

const CHIP_ORDER = [
  'col_id',
  ...PLACE_KEYS,
  ...CHOICE_KEYS,
  ...RANGE_KEYS,
  'tag_id',
  'category_id',
] as const;

/** Choices such as "Đông" or "Cơ bản", which say nothing without their question. */
const NEEDS_LABEL: readonly FilterKey[] = [
  'direction',
  'furnishing',
  'education',
  'fuel',
  'material',
  'wearer',
  'experience',
];

/** Every filter in force, in words. One that has no known name can still be seen and removed. */
export function appliedFilters(
  filters: SearchFilters,
  directory: SearchDirectory,
  names: readonly FilterName[] = [],
): AppliedFilter[] {
  const path = findCategory(directory.categories, filters.category_id);
  const known: Partial<Record<FilterKey, string>> = {
    ...placeNamesByKey(filters, directory, names),
    category_id: path && leafOf(path).name,
  };

  function labelOf(key: FilterKey): string | null {
    if (isRangeKey(key)) return formatRange(key, boundsOf(filters, key));
    if (filters[key] === undefined) return null;
    const name = known[key] ?? nameOf(filters, key, names);
    const question = FILTER_LABELS[key];
    if (!name) return `${question} đã chọn`;
    const needsLabel = NEEDS_LABEL.includes(key) && !name.includes(question.toLowerCase());
    return needsLabel ? `${question}: ${name}` : name;
  }

  return CHIP_ORDER.flatMap((key) => {
    const label = labelOf(key);
    return label ? [{ key, label, without: withoutFilter(filters, key) }] : [];
  });
}
