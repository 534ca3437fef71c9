import type {
  Attributes,
  Currency,
  HiddenReason,
  ListingReviewStatus,
  ListingState,
  PriceUnit,
} from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, smallint, text } from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';

export const listings = pgTable(
  'listings',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    category_id: integer().notNull(),
    subcategory_id: integer(),
    title: text().notNull(),
    body: text().notNull(),
    attributes: jsonb().$type<Attributes>().notNull(),

    price: money(),
    price_unit: text().$type<PriceUnit>().notNull(),
    currency: text().$type<Currency>().notNull(),
    salary_min: money(),
    salary_max: money(),

    city_id: integer().notNull(),
    district_id: integer(),
    ward_id: integer(),
    new_province_id: integer().notNull(),
    new_ward_id: integer(),
    street_id: integer(),
    project_id: integer(),
    other_city_ids: integer().array().notNull(),
    unnamed_places: integer().notNull(),
    city_is_assumed: boolean().notNull(),

    photo_ids: text().array().notNull(),
    video_url: text(),
    contact_name: text().notNull(),
    phone: text(),
    is_anonymous: boolean().notNull(),

    services: integer().notNull(),
    state: text().$type<ListingState>().notNull(),
    published_at: instant().notNull(),
    /** Its place in the order: the publishing time, until something moves it up. */
    pushed_at: instant().notNull(),
    expires_at: instant().notNull(),
    dedupe_key: text().unique(),

    /** Raised by every edit. */
    version: integer().notNull().default(1),
    // `state` follows from these: see ListingStanding. 1001 is REVIEW_STATUS.approved.
    review_status: smallint().$type<ListingReviewStatus>().notNull().default(1001),
    needs_staff: boolean().notNull().default(false),
    hidden_reason: text().$type<HiddenReason>(),
    was_live: boolean().notNull().default(true),
    deleted_at: instant(),
    /** Why staff rejected it. */
    review_note: text(),
    /** It was paid for when the quota was last settled, so it is the first to give way. */
    was_covered: boolean().notNull().default(false),
    /** Its seller has been told that this term is ending. */
    is_reminded: boolean().notNull().default(false),
    /** Its content is gone for good. */
    is_emptied: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.user_id, table.category_id),
    index().on(table.category_id, table.pushed_at),
    index().on(table.pushed_at),
    index().on(table.published_at),
    // For price charts. 33 is CATEGORY.property, which drizzle-kit cannot import.
    index('listings_district_prices')
      .on(table.district_id, table.subcategory_id, table.published_at)
      .where(sql`category_id = 33`),
    index().on(table.project_id, table.published_at).where(sql`project_id is not null`),
    index('listings_to_expire').on(table.expires_at).where(sql`state = 'active'`),
    index('listings_to_remind')
      .on(table.expires_at)
      .where(sql`state = 'active' and not is_reminded`),
    index('listings_to_purge')
      .on(table.deleted_at)
      .where(sql`state = 'deleted' and not is_emptied`),
    index('listings_waiting').on(table.id).where(sql`state = 'waiting'`),
    index('listings_by_photo').using('gin', table.photo_ids),
  ],
);

export type ListingRow = typeof listings.$inferSelect;
