import type { ListingEventKind } from '@chophien/domain';
import { bigint, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { listings } from '../listing/tables';

export const listingEvents = pgTable(
  'listing_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    listing_id: integer()
      .notNull()
      .references(() => listings.id, { onDelete: 'cascade' }),
    kind: text().$type<ListingEventKind>().notNull(),
    /** The user who did it, or null for the site itself. */
    actor_id: integer(),
    /** Shown to the seller. */
    note: text(),
    created_at: instant().notNull(),
  },
  (table) => [index().on(table.listing_id, table.id)],
);
