import { type ApiClient, getListing } from '@chophien/api';
import {
  copiesToFetch,
  type ListingCopy,
  type ListingDetail,
  lastViewed,
  OFFLINE_COPIES,
  publicCopyOf,
  STORAGE_KEY,
} from '@chophien/domain';
import * as z from 'zod/mini';
import type { SafeStorage } from '../runtime/storage';
import { deleteCopies, type Lists, ownerOf, readCopies, writeCopies } from './copyStore';

interface Sources {
  client: ApiClient;
  storage: SafeStorage;
  /** Listings that a page has loaded, which need not be fetched again. It is emptied. */
  seen: Map<number, ListingDetail>;
  token: string | null;
  /** Oldest first. Null while an account's are not known, when the stored list stays. */
  favoriteIds: number[] | null;
  now(): number;
}

/** Brings the copies in line with the favorites and the viewed listings, one fetch at a time. */
export async function updateCopies(sources: Sources, signal: AbortSignal) {
  const { client, storage, seen, favoriteIds, now } = sources;
  const owner = await ownerOf(sources.token);
  const stored = await readCopies(owner);
  signal.throwIfAborted();
  if (!stored) await deleteCopies();

  const lists: Lists = {
    owner,
    favorites:
      favoriteIds?.toReversed().slice(0, OFFLINE_COPIES.favorites) ?? stored?.lists.favorites ?? [],
    favorite_count: favoriteIds?.length ?? stored?.lists.favorite_count ?? 0,
    viewed: lastViewed(storage.readJson(STORAGE_KEY.viewedListings, z.array(z.unknown())) ?? []),
  };
  const copyOf = (id: number, listing: ListingDetail | null): ListingCopy => ({
    id,
    saved_at: now(),
    listing: listing && publicCopyOf(listing),
  });

  const fresh = [...seen].map(([id, listing]) => copyOf(id, listing));
  await writeCopies(lists, fresh, signal);
  for (const { id } of fresh) seen.delete(id);

  const wanted = [...lists.viewed, ...lists.favorites];
  for (const id of copiesToFetch(wanted, [...(stored?.copies ?? []), ...fresh], now())) {
    // This call is open to anyone, so it is sent without the token.
    const { response, error } = await client.call(getListing, { id }, { signal });
    if (error && error.status !== 404) return;
    await writeCopies(lists, [copyOf(id, response)], signal);
  }
}
