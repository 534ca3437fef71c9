import type { ArticleKind, Banner, BannerPage, Notice, NoticePlacement } from '@chophien/domain';
import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';
import { photos } from '../photo/tables';

export const edited = () => ({
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  /** Grows with every change, so that an editor can tell that theirs is stale. */
  version: integer().notNull().default(1),
  updated_at: instant().notNull(),
  /** The member of staff who changed it last; null for what the program wrote. */
  updated_by: integer().references(() => users.id),
});

const scheduled = () => ({
  /** Null for a draft. */
  starts_at: instant(),
  ends_at: instant(),
});

export const articles = pgTable(
  'articles',
  {
    ...edited(),
    /** The end of its address: lower-case letters, digits and hyphens. */
    code: text().notNull().unique(),
    kind: text().$type<ArticleKind>().notNull(),
    title: text().notNull(),
    summary: text().notNull(),
    /** Markdown. */
    body: text().notNull(),
    /** Lower ones come first, and equal ones by date. */
    position: integer().notNull().default(0),
    /** Null for a draft. */
    published_at: instant(),
  },
  (table) => [index().on(table.kind, table.published_at)],
);

export const banners = pgTable(
  'banners',
  {
    ...edited(),
    ...scheduled(),
    slot_id: integer().notNull(),
    page: text().$type<BannerPage>().notNull(),
    position: integer().notNull().default(0),
    title: text().notNull(),
    text: text().notNull(),
    action: text().notNull(),
    url: text().notNull(),
    tone: text().$type<Banner['tone']>().notNull(),
    photo_id: text().references(() => photos.id, { onDelete: 'set null' }),
  },
  (table) => [index().on(table.page, table.slot_id)],
);

export const notices = pgTable(
  'notices',
  {
    ...edited(),
    ...scheduled(),
    site_id: integer().notNull(),
    placement: text().$type<NoticePlacement>().notNull(),
    tone: text().$type<Notice['tone']>().notNull(),
    title: text().notNull(),
    summary: text().notNull(),
    /** Markdown; empty when the summary says it all. */
    body: text().notNull().default(''),
  },
  (table) => [index().on(table.placement, table.starts_at)],
);

export const offices = pgTable('offices', {
  ...edited(),
  position: integer().notNull().default(0),
  name: text().notNull(),
  address: text().notNull(),
  phone: text(),
  hours: text(),
});
