import { MAX_PRICE, type PricingCause } from '@chophien/domain';
import { MAX_PLACE_LENGTH, type PlaceReading } from '../place';

/** Why one row cannot be imported. The other rows go on. */
export class RowRefusal extends Error {}

const QUOTED_LENGTH = 80;

/** A value from the file, cut short and with its control characters escaped for the terminal. */
export function quote(value: string | number): string {
  const text = String(value);
  const shown = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return JSON.stringify(shown).replace(/\p{Cc}/gu, '?');
}

export const PRICE_CAUSES: Record<PricingCause, string> = {
  unreadable: 'is not one clear amount; write it like "8.500.000", "8,5 triệu" or "Thỏa thuận"',
  no_scale: 'does not say whether it is in đ, nghìn, triệu or tỷ',
  too_high: `is above the limit of ${MAX_PRICE.toLocaleString('en')} đồng`,
  reversed_range: 'starts higher than it ends',
  range_outside_jobs: 'is a range, which only a salary may be',
  usd_outside_jobs: 'is in USD, which only a salary may be',
  wrong_unit: 'has a unit (per month or per m²) that this category does not use',
};

export function placeCause(reading: Extract<PlaceReading, { ok: false }>): string {
  switch (reading.cause) {
    case 'empty':
      return 'is empty';
    case 'too_long':
      return `is longer than ${MAX_PLACE_LENGTH} characters`;
    case 'unknown':
      return 'does not end in a province or district of Vietnam';
    case 'unknown_district':
      return `names ${quote(reading.part)}, which is no district or ward of ${reading.city}`;
    case 'ambiguous':
      return `could be any of: ${reading.choices.join('; ')}`;
    case 'conflicting_addresses':
      return 'gives an old and a new address in different provinces';
  }
}
