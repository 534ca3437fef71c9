import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { edited } from '../content/tables';

export const collections = pgTable('collections', {
  ...edited(),
  title: text().notNull(),
  /** Few enough for a search to fetch each by its id. Those that are not live are never found. */
  listing_ids: integer().array().notNull(),
});
