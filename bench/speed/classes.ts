import { CATEGORY, foldText, PAGING } from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import type { Parameters } from '../support/ask';
import type { Row } from './corpus';
import { type Frequency, keywordsOf } from './keywords';

const QUERIES_PER_CLASS = 50;
const SEARCH = '/classifieds/listing';

/** Neither engine sends bodies. */
const CARD = ['id', 'title', 'price', 'names', 'area', 'rooms', 'vehicle_year'];

/** One question, as each engine is asked it. */
export interface Query {
  path: string;
  ours: Parameters;
  theirs: object;
}

function meiliFilter([name, value]: [string, string | number]): string {
  const [, field = name, end] = /^(.*)_(min|max)$/.exec(name) ?? [];
  const operator = end === undefined ? '=' : end === 'min' ? '>=' : '<=';
  return `${field === 'category_id' ? 'category_ids' : field} ${operator} ${value}`;
}

function search({ q, sort, offset = 0, ...filters }: Parameters): Query {
  const order = sort ? ['price:asc'] : ['rank:desc'];
  return {
    path: SEARCH,
    ours: { ...filters, ...(q && { q }), ...(sort && { sort }), offset },
    theirs: {
      ...(q ? { q, matchingStrategy: 'all' } : { sort: order }),
      filter: Object.entries(filters).map(meiliFilter),
      offset,
      attributesToRetrieve: CARD,
    },
  };
}

const scopeOf = ({ category_id, city_id }: Row) => ({ category_id, city_id });

/** The same seeded queries for every size, drawn from the listings given. */
export function queryClasses(rows: Row[]): Record<string, Query[]> {
  const random = createRandom(7);
  const keywords = keywordsOf(rows, random);
  const having = (key: string) => rows.filter(({ attributes }) => attributes[key]);
  const [homes, vehicles] = [having('rooms'), having('vehicle_year')];
  const forSale = homes.filter((row) => row.subcategory_id === CATEGORY.propertySale && row.price);

  function place(): Parameters {
    const { category_id, subcategory_id, city_id, district_id } = random.pick(rows);
    const category = { category_id: subcategory_id ?? category_id };
    return random.pick<Parameters>([
      { category_id },
      { category_id, city_id },
      { ...category, city_id },
      { ...category, city_id, district_id: district_id ?? 0 },
    ]);
  }

  function attributes(): Parameters {
    if (random.chance(0.5)) {
      const { category_id, attributes } = random.pick(vehicles);
      const { brand_id = 0, vehicle_year = 0 } = attributes;
      return { category_id, brand_id, vehicle_year_min: vehicle_year };
    }
    const home = random.pick(homes);
    const { property_type = 0, rooms = 0 } = home.attributes;
    const price = home.price && { price_max: home.price };
    return { ...scopeOf(home), property_type, rooms_min: rooms, ...price };
  }

  function keyword(frequency: Frequency, filtered = false): Parameters {
    const { text, row } = keywords.pick(frequency);
    return { q: text, ...(filtered && scopeOf(row)) };
  }

  function facets(filters: Parameters): Query {
    const byKind = filters.category_id === CATEGORY.property ? 'property_type' : 'condition';
    const keys = ['district_id', 'brand_id', byKind];
    return {
      path: '/filters/values',
      ours: { ...filters, keys: keys.join(',') },
      theirs: { ...search(filters).theirs, sort: undefined, facets: keys, limit: 0 },
    };
  }

  function suggestion(): Query {
    const { text } = keywords.pick(random.pick(['medium', 'common']));
    const q = text.slice(0, random.int(2, text.length)).trim();
    const theirs = {
      q,
      limit: 8,
      attributesToSearchOn: ['title'],
      attributesToRetrieve: ['title'],
    };
    return { path: '/suggests', ours: { q }, theirs };
  }

  /** Meilisearch cannot read a sentence, so it is handed the filters. */
  function sentence(): Query {
    const { names, price, subcategory_id, district_id } = random.pick(forSale);
    const billions = Math.ceil((price ?? 0) / 1e9);
    const q = foldText(`ban nha dat ${names.split(', ').slice(-2).join(' ')} duoi ${billions} ty`);
    const filters = { category_id: subcategory_id ?? 0, district_id: district_id ?? 0 };
    return { ...search({ ...filters, price_max: billions * 1e9 }), ours: { q } };
  }

  const busyRoots = [CATEGORY.property, CATEGORY.car, CATEGORY.motorbike, CATEGORY.electronics];
  const lastPage = PAGING.maxOffset - PAGING.defaultLimit;
  const makers: Record<string, () => Query> = {
    Browse: () => search(place()),
    'Browse by price': () => search({ ...place(), sort: 'price_asc' }),
    'Attribute filter': () => search(attributes()),
    'Rare keyword': () => search(keyword('rare')),
    'Rare, filtered': () => search(keyword('rare', true)),
    'Medium keyword': () => search(keyword('medium')),
    'Medium, filtered': () => search(keyword('medium', true)),
    'Common keyword': () => search(keyword('common')),
    'Common, filtered': () => search(keyword('common', true)),
    'Terms that never meet': () => search({ q: keywords.pickApart() }),
    Facets: () => facets(scopeOf(random.pick([...homes, ...vehicles]))),
    'Facets with a keyword': () => facets(keyword(random.pick(['medium', 'common']), true)),
    Suggestions: suggestion,
    'Last page': () => search({ category_id: random.pick(busyRoots), offset: lastPage }),
    Sentence: sentence,
  };
  return Object.fromEntries(
    Object.entries(makers).map(([name, make]) => [
      name,
      Array.from({ length: QUERIES_PER_CLASS }, make),
    ]),
  );
}
