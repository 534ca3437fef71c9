import type { SearchFilters } from '@chophien/domain';
import { and, arrayOverlaps, eq, gte, isNotNull, isNull, lte, or, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { listings } from '../listing';
import { listCities } from '../place';

type Condition = SQL | undefined;

function is(column: PgColumn, id: number | undefined): Condition {
  return id === undefined ? undefined : eq(column, id);
}

function alsoIn(cityIds: number[]): Condition {
  return cityIds.length > 0 ? arrayOverlaps(listings.other_city_ids, cityIds) : undefined;
}

function inCity(id: number | undefined): Condition {
  return id === undefined ? undefined : or(eq(listings.city_id, id), alsoIn([id]));
}

function inProvince(id: number | undefined): Condition {
  if (id === undefined) return undefined;
  const cities = listCities().filter((city) => city.new_province_id === id);
  return or(eq(listings.new_province_id, id), alsoIn(cities.map((city) => city.id)));
}

/** A plain price is a range of one value, and a salary's open end reaches any bound. */
function inPriceRange(min: number | undefined, max: number | undefined): Condition {
  if (!min && max === undefined) return undefined;
  const { price, salary_min, salary_max } = listings;
  const hasNoTop = and(isNotNull(salary_min), isNull(salary_max));
  const hasNoBottom = and(isNull(salary_min), isNotNull(salary_max));

  return and(
    eq(listings.currency, 'VND'),
    min ? or(gte(price, min), gte(salary_max, min), hasNoTop) : undefined,
    max === undefined ? undefined : or(lte(price, max), hasNoBottom),
  );
}

/** Everything but `q`. */
export function matching(filters: SearchFilters): Condition {
  const { category_id, price_min, price_max } = filters;
  if (price_min !== undefined && price_max !== undefined && price_min > price_max) {
    return matching({ ...filters, price_min: price_max, price_max: price_min });
  }

  return and(
    or(is(listings.category_id, category_id), is(listings.subcategory_id, category_id)),
    inCity(filters.city_id),
    is(listings.district_id, filters.district_id),
    is(listings.ward_id, filters.ward_id),
    inProvince(filters.new_province_id),
    is(listings.new_ward_id, filters.new_ward_id),
    inPriceRange(price_min, price_max),
  );
}
