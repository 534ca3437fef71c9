import { categoryOfDeal, type Deal, type PropertyHome } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { listCities, resultsUrl } from '../place';
import { countBy, findLatest } from '../search';
import { findDistrict, kindsOf } from './directory';

const PLACE_COUNT = 6;
const LATEST_COUNT = 10;

function busiest(counts: Map<number, number>): [id: number, total: number][] {
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b).slice(0, PLACE_COUNT);
}

export async function loadPropertyHome(context: Context, deal: Deal): Promise<PropertyHome> {
  const category_id = categoryOfDeal(deal);
  const [{ total, exact, counts }, latest] = await Promise.all([
    countBy(context, { category_id }, ['property_type', 'city_id', 'district_id']),
    findLatest(context, { limit: LATEST_COUNT, offset: 0 }, { category_id }),
  ]);

  const kinds = kindsOf(deal).map(({ id, name }) => ({
    id,
    name,
    url: resultsUrl({ category_id, property_type: id }),
    total: counts.property_type.get(id) ?? 0,
  }));

  const cities = busiest(counts.city_id).flatMap(([id, total]) => {
    const name = listCities().find((city) => city.id === id)?.name;
    return name ? [{ id, name, url: resultsUrl({ category_id, city_id: id }), total }] : [];
  });

  const districts = busiest(counts.district_id).flatMap(([id, total]) => {
    const place = findDistrict(id);
    if (!place) return [];
    const url = resultsUrl({ category_id, city_id: place.city.id, district_id: id });
    return [{ id, name: `${place.district.name}, ${place.city.name}`, url, total }];
  });

  return { total, total_is_exact: exact, kinds, cities, districts, latest };
}
