import { index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { listings } from '../listing/tables';
import { servicePeriods } from '../promotion/tables';

export const rewardClaims = pgTable(
  'reward_claims',
  {
    /** The paid period that earned it. */
    period_id: integer()
      .primaryKey()
      .references(() => servicePeriods.id, { onDelete: 'cascade' }),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    created_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id)],
);

export const monthlyClaims = pgTable(
  'monthly_claims',
  {
    user_id: integer()
      .notNull()
      .references(() => users.id),
    /** In Vietnam, as "2026-03". */
    month: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.month] })],
);

export const loyaltyReviews = pgTable('loyalty_reviews', {
  listing_id: integer()
    .primaryKey()
    .references(() => listings.id, { onDelete: 'cascade' }),
  review_type_id: integer().notNull(),
  reviewed_at: instant().notNull(),
});
