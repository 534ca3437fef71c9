import type { BusinessType, OrganizationStatus } from '@chophien/domain';
import { index, integer, jsonb, pgTable, smallint, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

export interface StoredProfile {
  business_type: BusinessType;
  name: string;
  /** As `normalizeTaxCode` gives it. An individual's is a personal identity number. */
  tax_code: string;
  address: string;
  website: string;
  description: string;
  logo_id: string | null;
}

export const businesses = pgTable(
  'businesses',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    owner_id: integer()
      .notNull()
      .unique()
      .references(() => users.id),
    /** As its owner last saved it. Never public. */
    profile: jsonb().$type<StoredProfile>().notNull(),
    /** All that the public sees. Null unless staff have approved an identity. */
    published: jsonb().$type<StoredProfile>(),
    /** The tax code of `published`. A mere claim holds nothing. */
    held_code: text().unique(),
    /** The folded name and the code of both profiles, for staff's search. */
    words: text().notNull(),
    status: smallint().$type<OrganizationStatus>().notNull(),
    reason: text(),
    /** Raised by every edit and decision. */
    version: integer().notNull().default(1),
    submitted_at: instant().notNull(),
    decided_at: instant(),
  },
  (table) => [index().on(table.status, table.submitted_at)],
);

export type BusinessRow = typeof businesses.$inferSelect;

const businessId = () =>
  integer()
    .notNull()
    .references(() => businesses.id, { onDelete: 'cascade' });

/** The owner is one too, so the primary key keeps everyone to one business. */
export const colleagues = pgTable(
  'business_colleagues',
  {
    user_id: integer()
      .primaryKey()
      .references(() => users.id),
    business_id: businessId(),
    joined_at: instant().notNull(),
  },
  (table) => [index().on(table.business_id)],
);

export const registerKeys = pgTable(
  'register_keys',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    business_id: businessId(),
    key_hash: text().notNull().unique(),
    /** Its last group, by which the owner tells keys apart. */
    ending: text().notNull(),
    expires_at: instant().notNull(),
  },
  (table) => [index().on(table.business_id)],
);
