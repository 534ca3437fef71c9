import { effectiveState } from '@chophien/domain';
import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import type { ListingRow } from '../../listing';
import { namesOfSites } from '../../place';
import { searchDocuments } from '../tables';
import { countWords, saveWords, type WordTally } from '../vocabulary';
import { type Document, readListing, type SiteNames } from './document';
import { count, saveTally, type Tally } from './tally';

const BATCH_SIZE = 1000;

/** What writing documents has changed in the counters and the vocabulary. */
export interface Changes {
  counters: Tally;
  words: WordTally;
}

export const noChanges = (): Changes => ({ counters: new Map(), words: new Map() });

export async function saveChanges(context: Context, { counters, words }: Changes): Promise<void> {
  await saveWords(context, words);
  await saveTally(context, counters);
}

/** A listing's document, which is counted among the changes. */
export function toDocument(row: ListingRow, sites: SiteNames, changes: Changes): Document {
  const { document, words } = readListing(row, sites);
  count(changes.counters, document, 1);
  countWords(changes.words, words);
  return document;
}

const PLAIN_COLUMNS = Object.values(getTableColumns(searchDocuments)).filter(
  (column) => column !== searchDocuments.terms,
);
const NAMES = sql.raw(PLAIN_COLUMNS.map(({ name }) => `"${name}"`).join());
const TYPES = sql.raw(PLAIN_COLUMNS.map((it) => `"${it.name}" ${it.getSQLType()}`).join());

/** The vector is built from our own terms, because PostgreSQL's parser knows no Vietnamese. */
export async function insertDocuments({ db }: Context, documents: Document[]): Promise<void> {
  if (documents.length === 0) return;
  await db().execute(sql`
    insert into ${searchDocuments} (${NAMES}, terms)
    select ${NAMES}, array_to_tsvector(string_to_array(terms, '|'))
    from json_to_recordset(${JSON.stringify(documents)}::text::json) as given (${TYPES}, terms text)`);
}

/** Answers how many there were. */
export async function removeDocuments({ db }: Context, where: SQL, changes: Changes) {
  const { category_id, subcategory_id, facets } = searchDocuments;
  const removed = await db()
    .delete(searchDocuments)
    .where(where)
    .returning({ category_id, subcategory_id, facets });
  for (const document of removed) count(changes.counters, document, -1);
  return removed.length;
}

/**
 * Tells search how listings now stand, live or not. Call it once in the transaction that changes
 * them: two calls would lock words and counters out of order, and could deadlock with another.
 */
export async function indexListings(context: Context, rows: readonly ListingRow[]): Promise<void> {
  const latest = [...new Map(rows.map((row) => [row.id, row])).values()];
  if (latest.length === 0) return;

  await context.transaction(async () => {
    const changes = noChanges();
    const ids = sql.param(latest.map(({ id }) => id));
    await removeDocuments(
      context,
      sql`${searchDocuments.listing_id} = any(${ids}::int[])`,
      changes,
    );

    const live = latest.filter(
      (row) => effectiveState(row.state, row.expires_at.getTime(), context.now()) === 'active',
    );
    const sites = await namesOfSites(context, live);
    for (let start = 0; start < live.length; start += BATCH_SIZE) {
      const batch = live.slice(start, start + BATCH_SIZE);
      await insertDocuments(
        context,
        batch.map((row) => toDocument(row, sites, changes)),
      );
    }
    await saveChanges(context, changes);
  });
}
