import { findCategory, type SearchFilters } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { hasTypedAccents, startsAsTyped, toWords, type Word } from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { listCities } from '../place';
import { matching } from './filters';
import { readTotal } from './scan/counters';

export interface Suggestion {
  label: string;
  filters: SearchFilters;
  /** Where it lies, or what it is. */
  scope?: string;
}

/** A name, and the word in it from which it may also be typed: "Vios" finds "Toyota Vios". */
type Named = Suggestion & { starts: Word[][] };

const MAX_CHECKED = 4;
const MAX_NAMES = 3;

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

/** Categories, brands, models and places that start as typed and have listings, the fullest first. */
export async function suggestNames(context: Context, typed: Word[], categoryId?: number) {
  names ??= listNames();
  const candidates = names
    .filter(({ starts }) =>
      starts.some((words) => startsAsTyped(words, typed) && hasTypedAccents(words, typed)),
    )
    .flatMap((name) => inCategory(name, categoryId))
    .slice(0, MAX_CHECKED);

  const totals = await Promise.all(
    candidates.map(({ filters }) => readTotal(context, matching(filters))),
  );
  return candidates
    .map((suggestion, index) => ({ suggestion, total: totals[index] ?? 0 }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.total - a.total)
    .slice(0, MAX_NAMES)
    .map(({ suggestion }) => suggestion);
}
