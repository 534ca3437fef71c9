import { COPIES_DATABASE, type ListingCopy, listingCopySchema } from '@chophien/domain';
import { deleteDB, type IDBPDatabase, openDB } from 'idb';
import * as z from 'zod/mini';

const VERSION = 1;
const STORES = ['lists', 'listings'];
const LISTS_KEY = 'current';

const listsSchema = z.object({
  /** "guest", or the SHA-256 of the login's token. */
  owner: z.string(),
  /** Newest first, as the next is. */
  favorites: z.array(z.int()),
  viewed: z.array(z.int()),
  /** With those that are too many to be copied. */
  favorite_count: z.int(),
});
export type Lists = z.infer<typeof listsSchema>;

export async function ownerOf(token: string | null): Promise<string> {
  if (token === null) return 'guest';
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(token));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Open only for the one task, so that no tab holds up another's logout. */
async function withDatabase<T>(task: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(COPIES_DATABASE, VERSION, {
    // Everything here can be fetched again, so no version is migrated.
    upgrade(older) {
      for (const name of Array.from(older.objectStoreNames)) older.deleteObjectStore(name);
      for (const name of STORES) older.createObjectStore(name);
    },
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}

/** Null when there is nothing of this owner's that can be read. A damaged copy is passed over. */
export async function readCopies(owner: string) {
  const [storedLists, records]: [unknown, unknown[]] = await withDatabase((database) =>
    Promise.all([database.get('lists', LISTS_KEY), database.getAll('listings')]),
  ).catch((): [null, []] => [null, []]);
  const lists = z.safeParse(listsSchema, storedLists).data;
  if (lists?.owner !== owner) return null;

  const copies = records.flatMap((record) => z.safeParse(listingCopySchema, record).data ?? []);
  return { lists, copies };
}

/** Clears away what is damaged, of a later version, or somebody else's. */
export const deleteCopies = () => deleteDB(COPIES_DATABASE);

/** Stores the lists and these copies, and drops every copy that the lists do not name. */
export function writeCopies(lists: Lists, copies: ListingCopy[], signal: AbortSignal) {
  // Opening would bring back a database that a logout has just deleted.
  signal.throwIfAborted();
  return withDatabase(async (database) => {
    signal.throwIfAborted();
    const wanted = new Set<IDBValidKey>([...lists.favorites, ...lists.viewed]);
    const transaction = database.transaction(STORES, 'readwrite');
    const listings = transaction.objectStore('listings');

    async function dropUnwanted() {
      const unwanted = (await listings.getAllKeys()).filter((id) => !wanted.has(id));
      await Promise.all(unwanted.map((id) => listings.delete(id)));
    }
    await Promise.all([
      transaction.objectStore('lists').put(lists, LISTS_KEY),
      ...copies.map((copy) => listings.put(copy, copy.id)),
      dropUnwanted(),
      transaction.done,
    ]);
  });
}
