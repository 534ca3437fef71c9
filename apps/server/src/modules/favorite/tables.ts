import type { Currency, PriceUnit } from '@chophien/domain';
import { bigint, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

export const favorites = pgTable(
  'favorites',
  {
    user_id: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    listing_id: integer()
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
    /** The order of saving. A merge saves many at the same time. */
    position: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
    saved_at: instant().notNull(),
    /** The price when it was saved, or the lowest told since. Null until the listing has one. */
    known_price: money(),
    known_unit: text().$type<PriceUnit>(),
    known_currency: text().$type<Currency>(),
  },
  (table) => [
    primaryKey({ columns: [table.user_id, table.listing_id] }),
    index().on(table.listing_id),
  ],
);
