import { USER_TYPE, type UserTypeId } from '@chophien/domain';
import { bigint, index, integer, pgTable, smallint, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';

export const users = pgTable('users', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  full_name: text().notNull(),
  /** Always verified. A system account has neither phone nor password, so it cannot log in. */
  phone: text().unique(),
  password_hash: text(),
  system_name: text().$type<'import'>().unique(),
  user_type_id: smallint().$type<UserTypeId>().notNull().default(USER_TYPE.basic),
  created_at: instant().notNull(),
});

export const sessions = pgTable(
  'sessions',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    token_hash: text().notNull().unique(),
    user_id: integer()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    created_at: instant().notNull(),
    last_used_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id)],
);
