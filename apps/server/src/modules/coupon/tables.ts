import type { CouponKind } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';

export const coupons = pgTable(
  'coupons',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    /** As `normalizeCouponCode` gives it. */
    code: text().notNull().unique(),
    name: text().notNull(),
    /** The only user who may use it. Null for a campaign. */
    user_id: integer().references(() => users.id),
    /** A campaign that every user is shown. Any other must be typed. */
    is_listed: boolean().notNull().default(false),
    is_active: boolean().notNull().default(true),
    kind: text().$type<CouponKind>().notNull(),
    value: money().notNull(),
    max_discount: money(),
    min_total: money().notNull().default(0),
    service_ids: integer().array().notNull().default([]),
    total_limit: integer(),
    per_user_limit: integer(),
    used: integer().notNull().default(0),
    starts_at: instant(),
    /** The last moment at which it works. */
    expires_at: instant(),
    created_at: instant().notNull(),
  },
  ({ id, user_id, is_listed, used, total_limit }) => [
    index().on(user_id),
    index('coupons_listed_index').on(id).where(sql`${is_listed}`),
    check('coupons_within_limit', sql`${used} between 0 and coalesce(${total_limit}, ${used})`),
  ],
);

export type CouponRow = typeof coupons.$inferSelect;

export const couponUses = pgTable(
  'coupon_uses',
  {
    invoice_id: integer().primaryKey(),
    coupon_id: integer()
      .notNull()
      .references(() => coupons.id),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    used_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id, table.coupon_id)],
);
