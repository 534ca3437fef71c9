import * as z from 'zod/mini';
import { formatExactPrice } from '../price/format';
import { bookDaySchema } from '../wallet/days';

const MIN_SALE_PRICE = 1_000;
const MAX_SALE_PRICE = 50_000_000;
const MAX_VAT_PERCENT = 30;

const PRICE_RANGE = `Giá phải từ ${formatExactPrice(MIN_SALE_PRICE)} đến ${formatExactPrice(MAX_SALE_PRICE)}.`;
const VAT_RANGE = `Thuế suất phải là số nguyên từ 0 đến ${MAX_VAT_PERCENT}.`;

/** What staff may ask for one unit of a service, or for a plan. */
export const salePriceSchema = z
  .int(PRICE_RANGE)
  .check(z.gte(MIN_SALE_PRICE, PRICE_RANGE), z.lte(MAX_SALE_PRICE, PRICE_RANGE));

export const vatRateSchema = z.object({
  starts_on: bookDaySchema,
  percent: z.int(VAT_RANGE).check(z.gte(0, VAT_RANGE), z.lte(MAX_VAT_PERCENT, VAT_RANGE)),
});
