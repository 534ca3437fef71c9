import { CATEGORY } from '../category/ids';
import type { Choice, RootCategory } from '../category/schemas';
import { type CategoryPath, findCategory } from '../category/tree';
import type { PostingConfig } from '../posting/config';
import { LISTING_TAG } from '../search/attributeFilters';
import type { SearchFilters } from '../search/schemas';
import { priceKindOf } from './change';
import { filtersOfForms } from './fromForms';
import { FILTER_IDS, PRICE_FILTERS } from './ids';
import { CHOICE_KEYS, FILTER_LABELS } from './keys';
import { pricePresets } from './presets';
import {
  ALL_CATEGORIES,
  type Filter,
  type FilterConfig,
  type FilterName,
  type SearchOutline,
} from './schemas';

/** The parts of `@chophien/domain/catalog` that filters come from. Pages load without it. */
export interface FilterCatalog {
  CATEGORY_TREE: readonly RootCategory[];
  postingConfigFor(categoryId: number): PostingConfig | undefined;
  brandsOf(parentId: number): Choice[] | undefined;
}

const TAGS = [
  { id: LISTING_TAG.byOwner, name: 'Chính chủ' },
  { id: LISTING_TAG.withPhotos, name: 'Có ảnh' },
  { id: LISTING_TAG.withVideo, name: 'Có video' },
];

function formsOf(catalog: FilterCatalog, { root, child }: CategoryPath) {
  return (child ? [child] : [root, ...root.children]).flatMap((category) => {
    const fields = catalog.postingConfigFor(category.id)?.fields;
    return fields ? [{ category, fields }] : [];
  });
}

function minor(key: 'tag_id' | 'street_id' | 'project_id') {
  return { id: FILTER_IDS[key], key, label: FILTER_LABELS[key], main: false };
}

/** The filters of a category of either level. Any other id gets those that all categories share. */
export function filterConfigFor(
  catalog: FilterCatalog,
  categoryId: number | undefined,
  thisYear: number,
): FilterConfig {
  const path = findCategory(catalog.CATEGORY_TREE, categoryId);
  const priceKind = priceKindOf(catalog.CATEGORY_TREE, categoryId);
  const sites = path?.root.id === CATEGORY.property ? (['street_id', 'project_id'] as const) : [];
  const tags = TAGS.filter(({ id }) => priceKind !== 'salary' || id !== LISTING_TAG.byOwner);

  const items: Filter[] = [
    ...sites.map((key): Filter => ({ ...minor(key), type: 'dependent', parent: 'district_id' })),
    {
      ...PRICE_FILTERS[priceKind],
      type: 'range',
      key: 'price',
      main: true,
      unit: 'đ',
      decimals: false,
      presets: pricePresets(path),
    },
    ...(path ? filtersOfForms(formsOf(catalog, path), thisYear) : []),
    { ...minor('tag_id'), type: 'choice', choices: tags, groups: [] },
  ];
  return { category_id: (path?.child ?? path?.root)?.id ?? ALL_CATEGORIES, items };
}

/** The filters that get a chip. A model's waits for its brand. */
export function mainFilters({ items }: FilterConfig, read: SearchFilters): SearchOutline['main'] {
  return items
    .filter((filter) => filter.main && (filter.type !== 'dependent' || read[filter.parent]))
    .map(({ key, label }) => ({ key, label }));
}

/** Names the choices of a search, also those that belong to another category than its own. */
export function createChoiceNamer(catalog: FilterCatalog) {
  const fields = catalog.CATEGORY_TREE.flatMap((root) => formsOf(catalog, { root })).flatMap(
    (form) => form.fields,
  );
  const choicesOf = (key: string) =>
    fields.flatMap((field) => (field.key === key && field.type === 'choice' ? field.choices : []));
  const known = new Map(CHOICE_KEYS.map((key) => [key, choicesOf(key)]));
  known.set(
    'model_id',
    choicesOf('brand_id').flatMap(({ id }) => catalog.brandsOf(id) ?? []),
  );

  return (filters: SearchFilters): FilterName[] =>
    [...known, ['tag_id', TAGS] as const].flatMap(([key, choices]) => {
      const chosen = filters[key] && choices.find(({ id }) => id === filters[key]);
      return chosen ? [{ key, id: chosen.id, name: chosen.name }] : [];
    });
}
