import type { PushOutcome } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

export const pushSchedules = pgTable(
  'push_schedules',
  {
    listing_id: integer()
      .primaryKey()
      .references(() => listings.id, { onDelete: 'cascade' }),
    /** Who set it, and whose push-ups it spends. */
    user_id: integer()
      .notNull()
      .references(() => users.id),
    days: integer().array().notNull(),
    hours: integer().array().notNull(),
    /** Null while it is switched off. */
    next_at: instant(),
    last_outcome: text().$type<PushOutcome>(),
  },
  (table) => [index().on(table.next_at).where(sql`next_at is not null`), index().on(table.user_id)],
);

export type PushScheduleRow = typeof pushSchedules.$inferSelect;

export const pushUps = pgTable(
  'push_ups',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    listing_id: integer()
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    request_id: uuid(),
    is_scheduled: boolean().notNull(),
    outcome: text().$type<PushOutcome>().notNull(),
    created_at: instant().notNull(),
  },
  (table) => [unique().on(table.user_id, table.request_id), index().on(table.listing_id, table.id)],
);
