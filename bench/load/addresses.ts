import { calls } from '@chophien/api/contract';
import { CATEGORY, type SearchDirectory, type SearchFilters, searchUrl } from '@chophien/domain';
import { createRandom, type Random } from '@chophien/domain/samples';
import type { Row } from '../speed/corpus';
import { keywordsOf } from '../speed/keywords';
import type { Customer } from '../support/customer';

const KEYWORD_COUNT = 1000;

export async function readDirectory({ ask }: Customer): Promise<SearchDirectory> {
  const categories = await ask(calls.getCategoryTree, {});
  const cities = await ask(calls.getCities, {});
  return { categories: categories.items, cities: cities.items };
}

/** Result pages that people might open, drawn from listings. Jobs have a page of their own. */
export function addressesOf(sample: Row[], directory: SearchDirectory, seed: number) {
  const rows = sample.filter(({ category_id }) => category_id !== CATEGORY.job);
  const setUp = createRandom(seed);
  const picker = keywordsOf(rows, setUp);
  const keywords = Array.from({ length: KEYWORD_COUNT }, () =>
    picker.pick(setUp.pick(['rare', 'medium', 'common'])),
  );

  return {
    browse(random: Random): string {
      const { category_id, subcategory_id, city_id, district_id, price } = random.pick(rows);
      const inCity = { category_id: subcategory_id ?? category_id, city_id };
      const filters = random.pick<SearchFilters>([
        { category_id },
        inCity,
        { ...inCity, district_id: district_id ?? undefined },
        { ...inCity, price_max: price ?? undefined },
        { ...inCity, sort: 'price_asc' },
      ]);
      return searchUrl(filters, directory);
    },

    search(random: Random): string {
      const { text, row } = random.pick(keywords);
      const scope = random.chance(0.5) && { category_id: row.category_id, city_id: row.city_id };
      return searchUrl({ q: text, ...scope }, directory);
    },

    /** The start of a keyword. */
    typed(random: Random): string {
      const { text } = random.pick(keywords);
      return text.slice(0, random.int(2, text.length)).trim();
    },
  };
}

export type Addresses = ReturnType<typeof addressesOf>;
