import type { AlertFrequency } from '@chophien/domain';
import { index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

export const savedSearches = pgTable(
  'saved_searches',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    /** As the version that saved them wrote them. Read with `readStoredFilters`. */
    filters: jsonb().$type<Record<string, unknown>>().notNull(),
    /** Equal for searches that ask for the same thing. */
    search_key: text().notNull(),
    created_at: instant().notNull(),
    /** Later listings count as new. */
    opened_at: instant().notNull(),

    alert: text().$type<AlertFrequency>().notNull(),
    /** Listings published up to this time need no further look. */
    alerts_after: instant().notNull(),
    /** Null while alerts are off. */
    next_check_at: instant(),
  },
  (table) => [unique().on(table.user_id, table.search_key), index().on(table.next_check_at)],
);

export type SavedSearchRow = typeof savedSearches.$inferSelect;

/** The matches that a user has been told of, or has seen, through any of their searches. */
export const knownMatches = pgTable(
  'known_matches',
  {
    user_id: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    listing_id: integer()
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
    known_at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.user_id, table.listing_id] }),
    index().on(table.listing_id),
    index().on(table.known_at),
  ],
);
