import type { AllowanceKind, ServicePeriod } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';

export const servicePeriods = pgTable(
  'service_periods',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    listing_id: integer()
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
    service_id: integer().notNull(),
    source: text().$type<ServicePeriod['source']>().notNull(),
    days: integer().notNull(),
    /** The days that the main balance paid for, which earn rewards. A refund clears them. */
    main_days: integer().notNull(),
    /** The purchase that paid for it or earned it. */
    invoice_id: integer(),
    key: text().unique(),
    starts_at: instant().notNull(),
    ends_at: instant().notNull(),
    /** When a refund or a take-down cut it short. `ends_at` is then no later. */
    stopped_at: instant(),
    /** When the listing's flags must next follow it: at its start, at its end, and then never. */
    due_at: instant(),
    created_at: instant().notNull(),
  },
  (table) => [
    index().on(table.listing_id),
    index().on(table.invoice_id),
    index().on(table.due_at).where(sql`due_at is not null`),
  ],
);

export type PeriodRow = typeof servicePeriods.$inferSelect;

export const allowances = pgTable(
  'allowances',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    kind: text().$type<AllowanceKind>().notNull(),
    count: integer().notNull(),
    remaining: integer().notNull(),
    key: text().notNull().unique(),
    invoice_id: integer(),
    starts_at: instant().notNull(),
    expires_at: instant(),
    /** For extra listings: when the holder's quota must be settled, until that is done. */
    due_at: instant(),
  },
  (table) => [
    index().on(table.user_id, table.kind).where(sql`remaining > 0`),
    index().on(table.invoice_id),
    index().on(table.due_at).where(sql`due_at is not null`),
    check('allowances_never_overspent', sql`remaining between 0 and count`),
  ],
);
