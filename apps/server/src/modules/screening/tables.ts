import type { BannedGroup, ScreeningFlag } from '@chophien/domain';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { listings } from '../listing/tables';

const listingId = () =>
  integer()
    .notNull()
    .references(() => listings.id, { onDelete: 'cascade' });

/** The last screening of a listing. A listing without a row has no prints yet. */
export const screenings = pgTable('listing_screenings', {
  listing_id: listingId().primaryKey(),
  flags: jsonb().$type<ScreeningFlag[]>().notNull(),
  /** Excerpts with banned words that staff have let pass. */
  accepted: text().array().notNull().default([]),
  screened_at: instant().notNull(),
});

/** Keys that similar listings share: negative ones of the text, the others of the photos. */
export const prints = pgTable(
  'listing_prints',
  { key: integer().notNull(), listing_id: listingId() },
  (table) => [primaryKey({ columns: [table.key, table.listing_id] }), index().on(table.listing_id)],
);

/** One row: how far the job that prints older listings has come. */
export const printProgress = pgTable('listing_print_progress', {
  id: integer().primaryKey(),
  /** Every listing up to this id has its prints. */
  settled_id: integer().notNull(),
  /** The highest id at the last run. A lower one may have been uncommitted then. */
  seen_id: integer().notNull(),
});

/** What staff added, and their changes to the starter list. */
export const bannedWords = pgTable('banned_words', {
  /** The term's `phraseKey`. */
  key: text().primaryKey(),
  term: text().notNull(),
  group: text().$type<BannedGroup>().notNull(),
  /** Null keeps the starter list's own. */
  except: text().array(),
  enabled: boolean().notNull(),
  changed_at: instant().notNull(),
});
