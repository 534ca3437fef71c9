import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const rateLimits = pgTable(
  'rate_limits',
  { key: text().primaryKey(), hits: integer().notNull(), resets_at: instant().notNull() },
  (table) => [index().on(table.resets_at)],
);
