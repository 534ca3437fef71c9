import { CATEGORY, type SearchFilters, wholePrice } from '@chophien/domain';
import { type ListingRow, leafIdOf } from '../listing';

/** A near price is within this factor, either way. */
const NEAR_PRICE = 1.35;

/** A buyer would travel for a car, but not for a home, a job or a plumber. */
const BOUND_TO_PLACE: readonly number[] = [CATEGORY.property, CATEGORY.job, CATEGORY.service];

function nearPrice(row: ListingRow): SearchFilters {
  const price = wholePrice(row, row.attributes.area);
  if (!price || row.currency !== 'VND') return {};
  return { price_min: Math.floor(price / NEAR_PRICE), price_max: Math.ceil(price * NEAR_PRICE) };
}

/** Searches for listings like this one, from the most alike to merely the same category. */
export function similarSearches(row: ListingRow): SearchFilters[] {
  const { property_type, job_type, item_type, body_type, motorbike_type } = row.attributes;
  const kind = { property_type, job_type, item_type, body_type, motorbike_type };
  const model = { item_type, brand_id: row.attributes.brand_id, model_id: row.attributes.model_id };
  const price = nearPrice(row);
  const city = { city_id: row.city_id };
  const district = { ...city, district_id: row.district_id ?? undefined };

  const steps = BOUND_TO_PLACE.includes(row.category_id)
    ? [[kind, district, price], [kind, city, price], [kind, district], [kind, city], [city], []]
    : [[model, city, price], [model, price], [model], [kind, price], [city], []];

  // Steps are the same where the listing has no price, district or model.
  const searches = new Map<string, SearchFilters>();
  for (const parts of steps) {
    const filters: SearchFilters = Object.assign({ category_id: leafIdOf(row) }, ...parts);
    searches.set(JSON.stringify(filters), filters);
  }
  return [...searches.values()];
}
