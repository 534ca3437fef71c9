import { date, integer, pgTable } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';

/** The overview's figures for a day in Vietnam. They are final once counted after its end. */
export const siteDays = pgTable('site_days', {
  day: date().primaryKey(),
  listings: integer().notNull(),
  users: integer().notNull(),
  views: integer().notNull(),
  contacts: integer().notNull(),
  counted_at: instant().notNull(),
});
