import { vietnamDay } from '../time/format';

export interface VatRate {
  /** The first day of the rate in Vietnam, as "2027-01-01". */
  starts_on: string;
  percent: number;
}

const STANDARD_VAT_PERCENT = 10;

export const DEFAULT_VAT_RATES: readonly VatRate[] = [
  { starts_on: '2025-07-01', percent: 8 },
  { starts_on: '2027-01-01', percent: STANDARD_VAT_PERCENT },
];

/** The rate of the latest row that has begun, or the standard one before them all. */
export function vatPercentAt(rates: readonly VatRate[], time: number): number {
  const day = vietnamDay(time);
  const begun = rates
    .filter(({ starts_on }) => starts_on <= day)
    .sort((a, b) => a.starts_on.localeCompare(b.starts_on));
  return begun.at(-1)?.percent ?? STANDARD_VAT_PERCENT;
}

/** The tax inside a price that includes it, to the nearest đồng. */
export function includedVat(total: number, percent: number): number {
  return Math.round((total * percent) / (100 + percent));
}
