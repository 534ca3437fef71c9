import { bigint, index, integer, pgTable, primaryKey } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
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
  },
  (table) => [
    primaryKey({ columns: [table.user_id, table.listing_id] }),
    index().on(table.listing_id),
  ],
);
