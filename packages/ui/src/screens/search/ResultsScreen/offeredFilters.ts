import {
  type AppliedFilter,
  type FilterKey,
  type GuessKind,
  isPlaceKey,
  type SearchOutline,
  type Understood,
} from '@chophien/domain';

const GUESSED_KEYS: Record<GuessKind, FilterKey> = {
  category: 'category_id',
  brand: 'brand_id',
  model: 'model_id',
  place: 'city_id',
  price: 'price',
  salary: 'price',
  area: 'area',
  bedrooms: 'rooms',
  year: 'vehicle_year',
};

/** The main filters that neither a chip nor the keywords have set yet. */
export function offeredFilters(
  applied: readonly AppliedFilter[],
  outline?: SearchOutline,
  guesses: Understood['guesses'] = [],
): SearchOutline['main'] {
  const taken = [
    ...applied.map(({ key }) => (isPlaceKey(key) ? 'city_id' : key)),
    ...guesses.map(({ kind }) => GUESSED_KEYS[kind]),
  ];
  const all: SearchOutline['main'] = [
    { key: 'category_id', label: 'Danh mục' },
    { key: 'city_id', label: 'Khu vực' },
    ...(outline?.main ?? [{ key: 'price', label: 'Giá' }]),
  ];
  return all.filter(({ key }) => !taken.includes(key));
}
