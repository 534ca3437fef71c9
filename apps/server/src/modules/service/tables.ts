import { date, integer, pgTable } from 'drizzle-orm/pg-core';
import { money } from '../../platform/database/columns';

/** Prices that staff have set in place of the default ones. */
export const servicePrices = pgTable('service_prices', {
  service_id: integer().primaryKey(),
  price: money().notNull(),
});

/** Staff's additions and changes to the default table. */
export const vatRates = pgTable('vat_rates', {
  starts_on: date().primaryKey(),
  /** Null removes that day's rate. */
  percent: integer(),
});
