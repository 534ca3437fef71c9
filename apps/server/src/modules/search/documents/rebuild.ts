import { setImmediate } from 'node:timers/promises';
import { and, getTableName, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { isLive, type ListingRow, listings } from '../../listing';
import { namesOfSites } from '../../place';
import { searchCounters, searchDocuments, searchWords } from '../tables';
import type { Document, SiteNames } from './document';
import { insertDocuments, noChanges, saveChanges, toDocument } from './write';

const BATCH_SIZE = 1000;
const PAUSE_EVERY = 25;

/** Filling a table and then indexing it is many times quicker than indexing row by row. */
async function withoutIndexes({ db }: Context, fill: () => Promise<number>): Promise<number> {
  const indexes = await db()
    .select({
      name: sql<string>`indexrelid::regclass::text`,
      definition: sql<string>`pg_get_indexdef(indexrelid)`,
    })
    .from(sql`pg_index`)
    .where(sql`indrelid = ${getTableName(searchDocuments)}::regclass and not indisprimary`);

  for (const { name } of indexes) await db().execute(sql.raw(`drop index ${name}`));
  const total = await fill();
  for (const { definition } of indexes) await db().execute(sql.raw(definition));
  return total;
}

/** In the order of their pushes, so that each segment of time lies together on disk. */
function listingsAfter({ db, now }: Context, last?: ListingRow): Promise<ListingRow[]> {
  const { pushed_at, id } = listings;
  const pushedAt = sql`(select pushed_at from ${listings} where id = ${last?.id})`;
  const isLater =
    last && sql`${pushed_at} >= ${pushedAt} and (${pushed_at} > ${pushedAt} or ${id} > ${last.id})`;
  return db()
    .select()
    .from(listings)
    .where(and(isLive(now()), isLater))
    .orderBy(pushed_at, id)
    .limit(BATCH_SIZE);
}

async function fill(context: Context): Promise<number> {
  const changes = noChanges();

  // It pauses now and then, so that the batch before can be sent and stored meanwhile.
  async function read(rows: ListingRow[], sites: SiteNames) {
    const documents: Document[] = [];
    for (const row of rows) {
      if (documents.length % PAUSE_EVERY === 0) await setImmediate();
      documents.push(toDocument(row, sites, changes));
    }
    return documents;
  }

  let total = 0;
  let unsaved: Document[] = [];
  let rows = await listingsAfter(context);
  while (rows.length > 0) {
    const sites = await namesOfSites(context, rows);
    [, unsaved] = await Promise.all([insertDocuments(context, unsaved), read(rows, sites)]);
    total += rows.length;
    rows = await listingsAfter(context, rows.at(-1));
  }
  await insertDocuments(context, unsaved);
  await saveChanges(context, changes);
  return total;
}

/**
 * Builds the documents, counters and vocabulary afresh, all or nothing, while searches and posts
 * wait. Answers how many documents.
 */
export function reindexAll(context: Context): Promise<number> {
  const { db, settings } = context;
  return context.transaction(async () => {
    await db().execute(sql`lock table ${listings} in share mode`);
    await db().execute(sql`truncate ${searchDocuments}`);
    await db().delete(searchCounters);
    await db().delete(searchWords);
    if (settings.databaseUrl) await db().execute(sql`set local maintenance_work_mem = '512MB'`);

    const total = await withoutIndexes(context, () => fill(context));
    await db().execute(sql`analyze ${searchDocuments}, ${searchCounters}, ${searchWords}`);
    return total;
  });
}
