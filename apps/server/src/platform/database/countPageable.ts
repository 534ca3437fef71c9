import { PAGING } from '@chophien/domain';
import { count, type SQL, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Context } from '../context';

/** Counts rows only as far as a list can be paged, so that a huge table costs no more. */
export async function countPageable(
  { db }: Context,
  table: PgTable,
  where: SQL | undefined,
): Promise<number> {
  const reachable = db()
    .select({ one: sql`1`.as('one') })
    .from(table)
    .where(where)
    .limit(PAGING.maxOffset + PAGING.maxLimit)
    .as('reachable');
  const [row] = await db().select({ total: count() }).from(reachable);
  return row?.total ?? 0;
}
