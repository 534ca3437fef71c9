import { formatPriceRange } from '../price/format';
import type { SearchFilters } from '../search/schemas';
import { formatNumber } from '../text/number';
import type { RangeKey } from './keys';

/** Both ends are inclusive, and an open one is left out. */
export interface Bounds {
  min?: number;
  max?: number;
}

const UNITS = { area: 'm²', rooms: 'phòng ngủ', mileage: 'km' };

/** The ends of a range in order, whichever way round they were given. */
export function boundsOf(filters: SearchFilters, key: RangeKey): Bounds {
  const [min, max] = [filters[`${key}_min`], filters[`${key}_max`]];
  return min !== undefined && max !== undefined && min > max
    ? { min: max, max: min }
    : { min, max };
}

function formatYears({ min, max }: Bounds): string {
  if (max === undefined) return `Đời ${min} trở lên`;
  if (min === undefined) return `Đời ${max} trở về trước`;
  return min === max ? `Đời ${min}` : `Đời ${min} - ${max}`;
}

/** "Dưới 5 tỷ", "30 - 52,5 m²", "2 phòng ngủ" or "Đời 2020 trở lên". Null when both ends are open. */
export function formatRange(key: RangeKey, { min, max }: Bounds): string | null {
  if (min === undefined && max === undefined) return null;
  if (key === 'price') return formatPriceRange(min, max);
  if (key === 'vehicle_year') return formatYears({ min, max });

  const [low, high] = [formatNumber(min ?? 0), `${formatNumber(max ?? 0)} ${UNITS[key]}`];
  if (max === undefined) return `Từ ${low} ${UNITS[key]}`;
  if (min === undefined) return `Tối đa ${high}`;
  return min === max ? high : `${low} - ${high}`;
}

/** A count, with a plus when it is only a lower bound: "412" or "1.000+". */
export function formatTotal(total: number, exact: boolean): string {
  return formatNumber(total) + (exact ? '' : '+');
}
