import type { ContactType, LeadState } from '@chophien/domain';
import { date, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

export type Counter = 'impressions' | 'views' | 'calls' | 'chats' | 'logins';

const listingId = () =>
  integer()
    .notNull()
    .references(() => listings.id, { onDelete: 'cascade' });
const counter = () => integer().notNull().default(0);

/** How many visitors did each thing with a listing on one day in Vietnam. */
export const listingDays = pgTable(
  'listing_days',
  {
    listing_id: listingId(),
    day: date().notNull(),
    impressions: counter(),
    views: counter(),
    calls: counter(),
    chats: counter(),
    logins: counter(),
  },
  (table) => [primaryKey({ columns: [table.listing_id, table.day] }), index().on(table.day)],
);

/** The users who made contact, with the last time that they did so in each way. */
export const listingLeads = pgTable(
  'listing_leads',
  {
    listing_id: listingId(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    type: smallint().$type<ContactType>().notNull(),
    contacted_at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.listing_id, table.user_id, table.type] }),
    index().on(table.user_id),
  ],
);

/** How far a seller has got with a lead. Without a row, it is new. */
export const leadStates = pgTable(
  'lead_states',
  {
    listing_id: listingId(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    state: text().$type<LeadState>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.listing_id, table.user_id] }),
    index().on(table.user_id),
  ],
);

/** Who has been counted. A row serves only its own day, so it needs no foreign key. */
export const countedVisits = pgTable(
  'counted_visits',
  {
    day: date().notNull(),
    /** A keyed hash that changes every day. */
    visitor: text().notNull(),
    counter: text().$type<Counter>().notNull(),
    listing_id: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.visitor, table.counter, table.listing_id] })],
);
