import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';

/** Lower ids belong to the starter lists. A row with such an id takes that entry's place. */
const FIRST_ADDED_ID = 1_000_000;

const siteColumns = () => ({
  id: integer().primaryKey().generatedByDefaultAsIdentity({ startWith: FIRST_ADDED_ID }),
  district_id: integer().notNull(),
  name: text().notNull(),
});

export const streets = pgTable('streets', siteColumns(), (table) => [
  index().on(table.district_id),
]);

export const projects = pgTable('projects', siteColumns(), (table) => [
  index().on(table.district_id),
]);

/** A street or a housing project. */
export type Site = typeof streets.$inferSelect;
