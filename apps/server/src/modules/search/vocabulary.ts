import type { Word } from '@chophien/domain/query';
import { desc, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { searchWords } from './tables';

export type KnownWord = typeof searchWords.$inferSelect;

const FREQUENT_WORD_COUNT = 3000;

/** Numbers, other scripts and very long words are never corrected, nor offered. */
export function isCorrectable({ key }: Word): boolean {
  return /^[a-z]{2,20}$/.test(key);
}

/** Uses that are yet to be saved, by spelling. */
export type WordTally = Map<string, KnownWord>;

/** Counts the words of one listing, each once. */
export function countWords(counted: WordTally, words: Word[]): void {
  const keys = new Map(words.filter(isCorrectable).map((it) => [it.text.toLowerCase(), it.key]));
  for (const [spelling, key] of keys) {
    if (spelling.length > key.length * 2) continue;
    const known = counted.get(spelling);
    if (known) known.uses += 1;
    else counted.set(spelling, { key, spelling, uses: 1 });
  }
}

export async function saveWords({ db }: Context, counted: WordTally): Promise<void> {
  if (counted.size === 0) return;

  // In one order, so that two transactions never wait for each other.
  await db().execute(sql`
    insert into ${searchWords} (key, spelling, uses)
    select * from json_to_recordset(${JSON.stringify([...counted.values()])}::text::json)
      as counted (key text, spelling text, uses integer)
    order by key, spelling
    on conflict (key, spelling) do update set uses = ${searchWords.uses} + excluded.uses`);
}

/** Every spelling of these keys, the most used first. */
export function findWords({ db }: Context, keys: string[]): Promise<KnownWord[]> {
  return db()
    .select()
    .from(searchWords)
    .where(sql`${searchWords.key} = any(${sql.param(keys)}::text[])`)
    .orderBy(desc(searchWords.uses), searchWords.spelling);
}

export function listFrequentWords({ db }: Context): Promise<KnownWord[]> {
  return db().select().from(searchWords).orderBy(desc(searchWords.uses)).limit(FREQUENT_WORD_COUNT);
}
