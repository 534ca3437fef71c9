import type { PointEntryKind } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import { coupons } from '../coupon/tables';

const userId = () =>
  integer()
    .notNull()
    .references(() => users.id);

/** What each invoice took from a main balance, less what refunds took back. */
export const loyaltySpends = pgTable(
  'loyalty_spends',
  {
    invoice_id: integer().primaryKey(),
    user_id: userId(),
    amount: money().notNull(),
    counts_until: instant().notNull(),
    /** Set once the user's rank has been worked out without it. */
    lapsed: boolean().notNull().default(false),
  },
  ({ user_id, amount, counts_until, lapsed }) => [
    index().on(user_id, counts_until),
    index().on(counts_until).where(sql`not ${lapsed}`),
    check('loyalty_spends_not_negative', sql`${amount} >= 0`),
  ],
);

export const pointEntries = pgTable(
  'point_entries',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: userId(),
    kind: text().$type<PointEntryKind>().notNull(),
    points: integer().notNull(),
    /** Below zero when a refund took back points that were already exchanged. */
    balance_after: integer().notNull(),
    description: text().notNull(),
    invoice_id: integer(),
    request_id: text(),
    gift_id: text(),
    coupon_id: integer().references(() => coupons.id),
    created_at: instant().notNull(),
  },
  ({ id, user_id, request_id, kind, balance_after }) => [
    index().on(user_id, id),
    unique().on(user_id, request_id),
    check('point_entries_no_overdraft', sql`${kind} <> 'exchanged' or ${balance_after} >= 0`),
  ],
);
