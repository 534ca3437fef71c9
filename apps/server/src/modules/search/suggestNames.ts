import { findCategory, type SearchFilters } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { hasTypedAccents, startsAsTyped, toWords, type Word } from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { listCities } from '../place';
import { matching } from './filters';
import { readCounters, readTotal } from './scan/counters';
import { categoryKeyOf } from './scan/selection';
import { facetOf, readFacet } from './terms';

export interface Suggestion {
  label: string;
  filters: SearchFilters;
  /** Where it lies, or what it is. */
  scope?: string;
}

/** A name, and the word in it from which it may also be typed: "Vios" finds "Toyota Vios". */
type Named = Suggestion & { starts: Word[][] };

const MAX_CHECKED = 40;
const MAX_NAMES = 3;

const NARROWEST_FIRST = ['model_id', 'brand_id', 'district_id', 'city_id'] as const;

const KIND = /^(?:thành phố|tp\.|tỉnh|quận|huyện|thị xã) (?!\d)/i;

function named(
  label: string,
  filters: SearchFilters,
  scope: string | undefined,
  short = label,
): Named {
  return { label, filters, scope, starts: [...new Set([label, short])].map(toWords) };
}

function listNames(): Named[] {
  const categories = CATEGORY_TREE.flatMap((root) => [
    named(root.name, { category_id: root.id }, 'Danh mục'),
    ...root.children.map(({ id, name }) => named(name, { category_id: id }, root.name)),
  ]);
  const isReal = ({ name }: { name: string }) => !name.endsWith(' khác');
  const brands = categories.flatMap(({ label, filters }) =>
    (brandsOf(filters.category_id ?? 0) ?? [])
      .filter(isReal)
      .map(({ id, name }) => named(name, { ...filters, brand_id: id }, label)),
  );
  const models = brands.flatMap(({ label, filters, scope }) =>
    (brandsOf(filters.brand_id ?? 0) ?? [])
      .filter(isReal)
      .map(({ id, name }) =>
        named(
          name.startsWith(label) ? name : `${label} ${name}`,
          { ...filters, model_id: id },
          scope,
          name,
        ),
      ),
  );
  const cities = listCities().map(({ id, name }) =>
    named(name, { city_id: id }, 'Khu vực', name.replace(KIND, '')),
  );
  const districts = listCities().flatMap((city) =>
    city.districts.map(({ id, name }) =>
      named(name, { city_id: city.id, district_id: id }, city.name, name.replace(KIND, '')),
    ),
  );
  return [...categories, ...brands, ...cities, ...models, ...districts];
}

let names: Named[] | undefined;

/** A place keeps the chosen category, and anything else must lie in it. */
function inCategory(
  { label, filters, scope }: Named,
  categoryId: number | undefined,
): Suggestion[] {
  const { category_id = categoryId } = filters;
  const path = findCategory(CATEGORY_TREE, category_id);
  const fits =
    categoryId === undefined || categoryId === category_id || categoryId === path?.root.id;
  return fits ? [{ label, scope, filters: { ...filters, category_id } }] : [];
}

function narrowestFacet({ filters }: Suggestion): string {
  const key = NARROWEST_FIRST.find((it) => filters[it] !== undefined);
  const { category_id = 0 } = filters;
  return facetOf(key ?? categoryKeyOf(category_id), key ? (filters[key] ?? 0) : category_id);
}

/** Categories, brands, models and places that start as typed and have listings, the fullest first. */
export async function suggestNames(context: Context, typed: Word[], categoryId?: number) {
  names ??= listNames();
  const candidates = names
    .filter(({ starts }) =>
      starts.some((words) => startsAsTyped(words, typed) && hasTypedAccents(words, typed)),
    )
    .flatMap((name) => inCategory(name, categoryId))
    .slice(0, MAX_CHECKED);

  if (candidates.length === 0) return [];

  const facets = [...new Set(candidates.map(narrowestFacet))].map(readFacet);
  const counts = await readCounters(
    context,
    { categoryId, facets: [] },
    facets.map(({ key }) => key),
    facets.map(({ value }) => value),
  );
  const totals = new Map(counts.map(([key, value, total]) => [facetOf(key, value), total]));
  const totalOf = (suggestion: Suggestion) => totals.get(narrowestFacet(suggestion)) ?? 0;
  const fullest = candidates
    .filter((it) => totalOf(it) > 0)
    .sort((a, b) => totalOf(b) - totalOf(a))
    .slice(0, MAX_NAMES);

  // Several categories share a brand, so its count may have come from another.
  const exactTotals = await Promise.all(
    fullest.map(({ filters }) => filters.brand_id && readTotal(context, matching(filters))),
  );
  return fullest.filter((_, index) => exactTotals[index] !== 0);
}
