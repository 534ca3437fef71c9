import { type OtpType, type Role, USER_TYPE, type UserTypeId } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { bigint, index, integer, pgTable, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';

/** The words of a user's name, e-mail and phone, folded as `foldWords` does it. Its index needs it verbatim. */
export const USER_WORDS = sql.raw(
  "to_tsvector('simple', regexp_replace(translate(regexp_replace(" +
    "normalize(full_name || ' ' || coalesce(email, '') || ' ' || coalesce(phone, ''), NFKD), " +
    "'[\\u0300-\\u036f]', '', 'g'), 'đĐðÐ', 'dddd'), '[[:punct:]]', ' ', 'g'))",
);

export const users = pgTable(
  'users',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    full_name: text().notNull(),
    /** The main one, always verified. A system or deleted account has none, so it cannot log in. */
    phone: text().unique(),
    /** Always verified. */
    email: text().unique(),
    password_hash: text(),
    /** How the code that follows a password is sent. Null while the second factor is off. */
    second_factor: smallint().$type<OtpType>(),
    description: text().notNull().default(''),
    avatar_id: text(),
    system_name: text().$type<'import'>().unique(),
    user_type_id: smallint().$type<UserTypeId>().notNull().default(USER_TYPE.basic),
    role: text().$type<Role>().notNull().default('user'),
    created_at: instant().notNull(),
    deleted_at: instant(),
    /** While set, nobody can log in to the account. */
    suspended_at: instant(),
    suspension_reason: text(),
  },
  (table) => [
    index('users_by_words').using('gin', USER_WORDS),
    index().on(table.created_at, table.id),
    index().on(table.role).where(sql`role <> 'user'`),
    index().on(table.suspended_at).where(sql`suspended_at is not null`),
  ],
);

export type UserRow = typeof users.$inferSelect;

const userId = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

/** Verified phones besides the main one. `claimPhone` keeps a number out of both tables at once. */
export const otherPhones = pgTable(
  'other_phones',
  { phone: text().primaryKey(), user_id: userId() },
  (table) => [index().on(table.user_id)],
);

export const sessions = pgTable(
  'sessions',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    token_hash: text().notNull().unique(),
    user_id: userId(),
    /** In words, such as "Chrome trên Android". Null when it could not be told. */
    device: text(),
    created_at: instant().notNull(),
    last_used_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id)],
);

export type GrantPurpose =
  | 'password_challenge'
  | 'code_challenge'
  | 'reset_challenge'
  | 'reset'
  | 'change'
  | 'new_phone'
  | 'new_email';

/** A step that a user has passed, and that allows the next one for a short time. */
export const grants = pgTable(
  'account_grants',
  {
    token_hash: text().primaryKey(),
    user_id: userId(),
    purpose: text().$type<GrantPurpose>().notNull(),
    /** What it is limited to, such as a phone. */
    subject: text().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id)],
);

export const consents = pgTable(
  'consents',
  { user_id: userId(), version: text().notNull(), accepted_at: instant().notNull() },
  (table) => [primaryKey({ columns: [table.user_id, table.version] })],
);
