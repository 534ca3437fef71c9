import { index, integer, pgTable, smallint, text, unique } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

export const listingReports = pgTable(
  'listing_reports',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    listing_id: integer()
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
    /** A keyed hash that is the same for one person and listing, so that a repeat is one report. */
    reporter: text().notNull(),
    /** Null for a guest. */
    user_id: integer().references(() => users.id),
    reason_id: smallint().notNull(),
    note: text().notNull(),
    reported_at: instant().notNull(),
    /** Null while it waits for staff. */
    handled_at: instant(),
    outcome: text().$type<'upheld' | 'dismissed'>(),
  },
  (table) => [
    unique().on(table.listing_id, table.reporter),
    index().on(table.user_id),
    index().on(table.handled_at, table.listing_id),
  ],
);
