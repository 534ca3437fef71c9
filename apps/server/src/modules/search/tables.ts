import { sql } from 'drizzle-orm';
import {
  bigint,
  customType,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
} from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** Above any time in milliseconds and any price, so that a sort key can start with a group. */
export const TIER = 2 ** 48;

/** As the index of VIP listings says it, which a query must repeat to use that index. */
export const IS_VIP = sql.raw(`rank >= ${TIER}`);

// The defaults are for documents of an earlier release, until they are rebuilt.
const number = () => integer().notNull().default(0);
const sortKey = () => bigint({ mode: 'number' }).notNull().default(0);

/** A row for each live listing, with all that a search needs. Only `indexListings` adds to it. */
export const searchDocuments = pgTable(
  'search_documents',
  {
    listing_id: integer().primaryKey(),
    user_id: number(),
    category_id: number(),
    /** 0 when it has none. */
    subcategory_id: number(),
    expires_at: instant().notNull().default(sql`'epoch'`),

    // What each order sorts by, largest first. See orders.ts.
    rank: sortKey(),
    pushed: sortKey(),
    published: sortKey(),
    cheapness: sortKey(),
    dearness: sortKey(),

    /** In đồng. They differ for a salary range. */
    price_low: money(),
    price_high: money(),
    /** From the attributes, or else from the title. */
    area: doublePrecision(),
    bedrooms: smallint(),
    year: smallint(),
    mileage: integer(),

    /** The `DOCUMENT_VERSION` that built it. */
    version: smallint().notNull().default(0),
    /** What it is counted by, such as `city_id:79`. */
    facets: text().array().notNull().default([]),
    /** What it is found and ranked by. */
    terms: tsvector().notNull(),
  },
  (table) => {
    const orders = {
      rank: [table.rank],
      pushed: [table.pushed],
      cheapness: [table.cheapness, table.pushed],
      dearness: [table.dearness, table.pushed],
    } as const;

    // With the expiry in them, a category is paged through without reading its rows.
    const tail = [table.listing_id, table.expires_at];
    const walks = Object.entries(orders).flatMap(([name, [key, ...ties]]) => [
      index(`search_by_${name}`).on(key, ...ties, ...tail),
      index(`search_category_by_${name}`).on(table.category_id, key, ...ties, ...tail),
      index(`search_subcategory_by_${name}`).on(table.subcategory_id, key, ...ties, ...tail),
    ]);

    return [
      // A pending list would be read through once for every segment of every search.
      index('search_by_terms').using('gin', table.terms).with({ fastupdate: 'off' }),
      // VIP listings lie all over the table, so the main index would read each term to its end.
      index('search_vips_by_terms')
        .using('gin', table.terms)
        .with({ fastupdate: 'off' })
        .where(IS_VIP),
      index().on(table.version),
      index().on(table.expires_at),
      ...walks,
    ];
  },
);

/** How many rows of `search_documents` have a facet, in one category, among those `within` others. */
export const searchCounters = pgTable(
  'search_counters',
  {
    /** Facets with spaces between them, or none. */
    within: text().notNull(),
    key: text().notNull(),
    value: integer().notNull(),
    category_id: integer().notNull(),
    subcategory_id: integer().notNull(),
    total: integer().notNull(),
  },
  (table) => [
    primaryKey({
      name: 'search_counters_pk',
      columns: [table.within, table.key, table.value, table.category_id, table.subcategory_id],
    }),
  ],
);

/** The words of titles and names, from which typos are corrected. */
export const searchWords = pgTable(
  'search_words',
  {
    key: text().notNull(),
    /** In lower case, with its accents. */
    spelling: text().notNull(),
    /** How many listings have had it. It only ranks words, so it is never counted down. */
    uses: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.key, table.spelling] }), index().on(table.uses)],
);
