import * as z from 'zod/mini';

export const MAX_PRICE = 10 ** 14;

export const PRICE_MESSAGES = {
  notANumber: 'Giá phải là một số tiền, ví dụ 8.500.000 hoặc 8,5 triệu.',
  tooHigh: 'Giá tối đa là 100.000 tỷ đồng.',
} as const;

export const amountSchema = z.number(PRICE_MESSAGES.notANumber).check(
  z.lte(MAX_PRICE, PRICE_MESSAGES.tooHigh),
  z.gte(0, 'Giá không thể là số âm.'),
  // `multipleOf(1)` forgives a small fraction, which a bigint column does not.
  z.refine((amount: number) => Number.isInteger(amount), 'Giá không có phần lẻ.'),
);

export const priceUnitSchema = z.enum(['total', 'month', 'm2']);
export type PriceUnit = z.infer<typeof priceUnitSchema>;

/** Only a salary may be in USD. */
export const currencySchema = z.enum(['VND', 'USD']);
export type Currency = z.infer<typeof currencySchema>;

/** An open end is null: "Từ 10 triệu" has no `max`, and "Tới 20 triệu" no `min`. */
export const salarySchema = z.object({
  min: z.nullable(amountSchema),
  max: z.nullable(amountSchema),
});
export type Salary = z.infer<typeof salarySchema>;

export const pricingSchema = z.object({
  /** Null reads "Thỏa thuận". For a job it is the salary's low end, or its only figure. */
  price: z.nullable(amountSchema),
  price_unit: priceUnitSchema,
  currency: currencySchema,
  salary: z.nullable(salarySchema),
});
export type Pricing = z.infer<typeof pricingSchema>;
