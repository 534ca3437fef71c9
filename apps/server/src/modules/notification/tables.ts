import type { NotificationKind, SettingsChange } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

const userId = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const notifications = pgTable(
  'notifications',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: userId(),
    kind: text().$type<NotificationKind>().notNull(),
    title: text().notNull(),
    body: text().notNull(),
    url: text().notNull(),
    created_at: instant().notNull(),
    read_at: instant(),
  },
  (table) => [
    index().on(table.user_id, table.id),
    index('notifications_unread_index').on(table.user_id).where(sql`read_at is null`),
    index().on(table.created_at),
  ],
);

/** The `once` keys that were told. They outlive their notifications. */
export const toldKeys = pgTable(
  'notification_keys',
  { user_id: userId(), key: text().notNull() },
  (table) => [primaryKey({ columns: [table.user_id, table.key] })],
);

/** Kept as a change to the defaults, so a new kind or setting needs no migration. */
export const userSettings = pgTable('user_settings', {
  user_id: userId().primaryKey(),
  choices: jsonb().$type<SettingsChange>().notNull(),
});
