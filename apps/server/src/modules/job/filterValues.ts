import {
  type FilterKey,
  type FilterValues,
  jobConfigOf,
  type SearchFilters,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { countChoices, keysThatApply, readSearch } from '../filter';
import { countBy } from '../search';

/** The choices of any search, and the salary bands as those of `price`. */
export async function countJobChoices(
  context: Context,
  filters: SearchFilters,
  keys?: FilterKey[],
): Promise<FilterValues> {
  const search = await readSearch(context, filters);
  const wanted = keys ?? keysThatApply(search);
  const bands = wanted.includes('price') ? jobConfigOf(search.config).salary_bands : [];

  // A salary range can overlap several bands, so each is a search of its own.
  const [values, counted] = await Promise.all([
    countChoices(context, search, wanted),
    Promise.all(
      bands.map(async ({ id, name, min, max }) => ({
        id,
        name,
        ...(await countBy(context, { ...filters, price_min: min, price_max: max }, [])),
      })),
    ),
  ]);

  const choices = counted.map(({ id, name, total }) => ({ id, name, total }));
  return {
    ...values,
    counts_are_exact: values.counts_are_exact && counted.every((band) => band.total_is_exact),
    items: values.items.map((item) => (item.key === 'price' ? { ...item, choices } : item)),
  };
}
