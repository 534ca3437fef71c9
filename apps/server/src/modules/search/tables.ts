import {
  customType,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
} from 'drizzle-orm/pg-core';
import { listings } from '../listing/tables';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });

/** Derived from listings alone, by `indexListings`. */
export const searchDocuments = pgTable(
  'search_documents',
  {
    listing_id: integer()
      .primaryKey()
      .references(() => listings.id, { onDelete: 'cascade' }),
    /** What a query must match. */
    terms: tsvector().notNull(),
    /** What ranks a match. */
    title_terms: tsvector().notNull(),
    vip_tier: smallint().notNull(),
    /** From the attributes, or else from the title. */
    area: doublePrecision(),
    bedrooms: smallint(),
    year: smallint(),
    /** The `DOCUMENT_VERSION` that built it. */
    version: smallint().notNull().default(0),
  },
  (table) => [index().using('gin', table.terms), index().on(table.version)],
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
