import { index, integer, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

/** Lower ids belong to the starter lists. A row with such an id takes that entry's place. */
const FIRST_ADDED_ID = 1_000_000;

const siteColumns = () => ({
  id: integer().primaryKey().generatedByDefaultAsIdentity({ startWith: FIRST_ADDED_ID }),
  district_id: integer().notNull(),
  name: text().notNull(),
});

export const streets = pgTable(
  'streets',
  {
    ...siteColumns(),
    /** A proposed street shows on its proposers' listings, and an approved one in lists too. */
    status: text().$type<'proposed' | 'approved' | 'rejected'>().notNull().default('approved'),
    /** The `streetKey` of the name as it was proposed. */
    proposed_key: text(),
    proposed_at: instant(),
  },
  (table) => [
    index().on(table.district_id),
    index().on(table.status, table.id),
    unique().on(table.district_id, table.proposed_key),
  ],
);

export const streetProposers = pgTable(
  'street_proposers',
  {
    street_id: integer()
      .notNull()
      .references(() => streets.id),
    user_id: integer()
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.street_id, table.user_id] }), index().on(table.user_id)],
);

export const projects = pgTable('projects', siteColumns(), (table) => [
  index().on(table.district_id),
]);

/** A street or a housing project. */
export type Site = typeof projects.$inferSelect;
