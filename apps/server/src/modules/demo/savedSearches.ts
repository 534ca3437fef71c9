import { APARTMENT_TYPE, CATEGORY, DAY_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { addSavedSearch } from '../savedSearch';
import type { Demo } from './demo';

const HO_CHI_MINH = 79;
const QUAN_7 = 778;

const SEARCHES = [
  { daysAgo: 12, alert: 'off', name: 'iPhone cho em gái', filters: { q: 'iphone' } },
  {
    daysAgo: 3,
    alert: 'daily',
    filters: { category_id: CATEGORY.motorbike, city_id: HO_CHI_MINH, price_max: 40_000_000 },
  },
  {
    daysAgo: 14,
    alert: 'instant',
    name: 'Căn hộ gần chỗ làm',
    filters: {
      category_id: CATEGORY.propertyRent,
      city_id: HO_CHI_MINH,
      district_id: QUAN_7,
      property_type: APARTMENT_TYPE.rent,
    },
  },
] as const;

/** Saved some days ago, so each has new matches, and the first run of the alerts has news. */
export async function fillSavedSearches(context: Context, { regularId }: Demo): Promise<void> {
  for (const { daysAgo, ...search } of SEARCHES) {
    await addSavedSearch(context, regularId, search, new Date(context.now() - daysAgo * DAY_MS));
  }
}
