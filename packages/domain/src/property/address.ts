import { decodeFilters } from '../search/address';
import { PATH } from '../site/constants';
import type { Deal } from './deal';

/** The id of the property home's price section. */
export const PRICES_ANCHOR = 'gia-nha-dat';

/** What the address of the property home holds. All but `deal` choose the price chart. */
export interface PropertyView {
  deal: Deal;
  city_id?: number;
  district_id?: number;
  /** Without one, the chart shows the kind that has the most listings. */
  property_type?: number | 'all';
}

export function propertyHomeUrl({ deal, ...chart }: PropertyView): string {
  const query = new URLSearchParams(deal === 'sale' ? {} : { deal });
  for (const name of ['city_id', 'district_id', 'property_type'] as const) {
    if (chart[name]) query.set(name, String(chart[name]));
  }
  const search = query.toString();
  return PATH.propertyHome + (search && `?${search}`);
}

interface CityOutline {
  id: number;
  districts: readonly { id: number }[];
}

/** The reverse. A district settles its city, and a place that does not exist is passed over. */
export function decodePropertyView(
  query: URLSearchParams,
  cities: readonly CityOutline[],
): PropertyView {
  const { city_id, district_id, property_type } = decodeFilters(query);
  const around = cities.find(({ districts }) => districts.some(({ id }) => id === district_id));
  return {
    deal: query.get('deal') === 'rent' ? 'rent' : 'sale',
    city_id: (around ?? cities.find(({ id }) => id === city_id))?.id,
    district_id: around && district_id,
    property_type: query.get('property_type') === 'all' ? 'all' : property_type,
  };
}
