import { customType, index, integer, pgTable, smallint } from 'drizzle-orm/pg-core';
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
  },
  (table) => [index().using('gin', table.terms)],
);
