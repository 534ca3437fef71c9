import type { SQL } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Db } from './connection';

/** The rows of a statement that no table's declaration describes, such as one on the catalog. */
export async function rowsOf<Shape extends z.core.$ZodLooseShape>(db: Db, query: SQL, row: Shape) {
  return z.object({ rows: z.array(z.object(row)) }).parse(await db.execute(query)).rows;
}
