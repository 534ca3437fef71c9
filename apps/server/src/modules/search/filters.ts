import type { SearchFilters } from '@chophien/domain';
import type { Range } from '@chophien/domain/query';
import { and, sql } from 'drizzle-orm';
import { isInCollection } from '../collection';
import { ID_FILTERS } from './keys';
import { type Measure, stepTerms } from './scales';
import { ANYTHING, allOf, type Condition } from './scan/condition';
import { narrowed, type Selection } from './scan/selection';
import { searchDocuments } from './tables';
import { facetOf } from './terms';

/** Ends that were given the wrong way round are swapped. */
export function inRange(measure: Measure, { min, max }: Range = {}): Condition {
  if (min === undefined && max === undefined) return ANYTHING;
  if (min !== undefined && max !== undefined && min > max)
    return inRange(measure, { min: max, max: min });

  const { price_low, price_high } = searchDocuments;
  const low = measure === 'price' ? price_low : searchDocuments[measure];
  const high = measure === 'price' ? price_high : low;
  return {
    needs: [stepTerms(measure, min, max).map((term) => [term])],
    check: and(
      min === undefined ? undefined : sql`${high} >= ${min}::float8`,
      max === undefined ? undefined : sql`${low} <= ${max}::float8`,
    ),
  };
}

/** Everything but `q`. */
export function matching(filters: SearchFilters): Selection {
  const facets = ID_FILTERS.flatMap((key) => {
    const id = filters[key];
    return id === undefined ? [] : facetOf(key, id);
  });

  // A range from nothing upwards is no filter, so it keeps listings that have no such measure.
  const between = (measure: Measure, min?: number, max?: number) =>
    inRange(measure, { min: min || undefined, max });
  const ranges = allOf(
    between('price', filters.price_min, filters.price_max),
    between('area', filters.area_min, filters.area_max),
    between('bedrooms', filters.rooms_min, filters.rooms_max),
    between('year', filters.vehicle_year_min, filters.vehicle_year_max),
    between('mileage', filters.mileage_min, filters.mileage_max),
  );
  const { category_id: categoryId, col_id } = filters;
  const among = col_id ? isInCollection(searchDocuments.listing_id, col_id) : undefined;
  return narrowed({ categoryId, facets, among }, allOf(ranges, { needs: [], check: among }));
}
