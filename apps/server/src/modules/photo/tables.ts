import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../platform/database/columns';
import { users } from '../account/tables';

export const photos = pgTable(
  'photos',
  {
    id: text().primaryKey(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    kind: text().$type<'listing' | 'avatar' | 'logo'>().notNull().default('listing'),
    /** The widths that are stored, smallest first. `width` and `height` describe the last. */
    widths: integer().array().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    /** Perceptual. Null until a listing's screening needs it. */
    hash: text(),
    created_at: instant().notNull(),
  },
  (table) => [index().on(table.user_id)],
);
