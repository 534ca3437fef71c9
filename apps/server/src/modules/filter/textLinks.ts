import {
  type CountedLinks,
  findCategory,
  type IdKey,
  KIND_KEYS,
  nextSteps,
  resultsTitle,
  type SearchFilters,
  searchUrl,
  withChoice,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { DIRECTORY } from '../place';
import { hasCategoriesBelow, nameChoices } from './catalog';
import { countChoices, fullestOf, readSearch } from './values';

const LINKS_OF_A_KIND = 9;

/** Other kinds of thing in this place, and this thing in other places. Keywords only say where we are. */
export async function findTextLinks(
  context: Context,
  filters: SearchFilters,
): Promise<CountedLinks> {
  const { read, config } = await readSearch(context, filters);
  const { category_id, city_id, district_id, brand_id } = read;
  const page: SearchFilters = { category_id, city_id, district_id, brand_id };

  const path = findCategory(DIRECTORY.categories, category_id);
  const kind = nextSteps(config, page).find(({ key }) => KIND_KEYS.includes(key))?.key;
  const keys: IdKey[] = [
    hasCategoriesBelow(category_id) || !kind ? 'category_id' : kind,
    city_id ? 'district_id' : 'city_id',
  ];
  const values = await countChoices(context, { filters: page, read: page, config }, keys);

  const items = keys.flatMap((key) =>
    fullestOf(values, key)
      .filter(({ id }) => id !== page[key])
      .filter(({ group_id }) => key !== 'category_id' || group_id === path?.root.id)
      .slice(0, LINKS_OF_A_KIND)
      .map(({ id, total }) => {
        const related = withChoice(page, key, id);
        const label = resultsTitle(related, DIRECTORY, {}, nameChoices(related));
        return { label, url: searchUrl(related, DIRECTORY), total, current: false };
      }),
  );
  return {
    title: 'Tìm kiếm liên quan',
    items,
    total: items.length,
    counts_are_exact: values.counts_are_exact,
  };
}
