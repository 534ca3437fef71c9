import type { SearchFilters } from '@chophien/domain';
import {
  and,
  arrayOverlaps,
  eq,
  gte,
  isNotNull,
  isNull,
  lte,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { listings } from '../listing';
import { listCities } from '../place';
import { CHOICE_FILTERS } from './keys';
import { searchDocuments } from './tables';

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

function between(value: SQL, min: number | undefined, max: number | undefined): Condition {
  return and(
    min === undefined ? undefined : sql`${value} >= ${min}::float8`,
    max === undefined ? undefined : sql`${value} <= ${max}::float8`,
  );
}

export const TAGS = sql`array[
  case when ${searchDocuments.terms} @@ '=chinhchu'::tsquery then 1 end,
  case when cardinality(${listings.photo_ids}) > 0 then 2 end,
  case when ${listings.video_url} is not null then 3 end]`;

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
    is(listings.street_id, filters.street_id),
    is(listings.project_id, filters.project_id),
    ...CHOICE_FILTERS.map((key) =>
      filters[key] === undefined
        ? undefined
        : sql`${listings.attributes} ->> ${key}::text = ${String(filters[key])}`,
    ),
    filters.tag_id === undefined ? undefined : sql`${filters.tag_id}::int = any(${TAGS})`,
    between(sql`${searchDocuments.area}`, filters.area_min, filters.area_max),
    between(sql`${searchDocuments.bedrooms}`, filters.rooms_min, filters.rooms_max),
    between(sql`${searchDocuments.year}`, filters.vehicle_year_min, filters.vehicle_year_max),
    between(
      sql`(${listings.attributes} ->> 'mileage')::float8`,
      filters.mileage_min,
      filters.mileage_max,
    ),
    inPriceRange(price_min, price_max),
  );
}
