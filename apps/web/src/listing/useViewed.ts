import { getListingsByIds, useCall } from '@chophien/api';
import {
  dataOf,
  type ListingDetail,
  type ListingSummary,
  lastViewed,
  STORAGE_KEY,
} from '@chophien/domain';
import { startTransition, use, useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { ConnectionContext } from '../offline/connection';
import { useRuntime } from '../runtime/runtime';
import { track } from '../tracking/track';

/** Remembers and counts the view of a listing once it has loaded. Answers the ones viewed before. */
export function useViewed(listing: ListingDetail | undefined): ListingSummary[] | undefined {
  const runtime = useRuntime();
  const [earlier, setEarlier] = useState<number[]>([]);
  const seen = use(ConnectionContext)?.seen;
  const id = listing?.id;

  useEffect(() => {
    if (listing) seen?.set(listing.id, listing);
  }, [listing, seen]);

  useEffect(() => {
    if (id === undefined) return;
    const { storage } = runtime;
    const stored = storage.readJson(STORAGE_KEY.viewedListings, z.array(z.unknown())) ?? [];
    const viewed = lastViewed([id, ...stored]);
    storage.writeJson(STORAGE_KEY.viewedListings, viewed);
    startTransition(() => setEarlier(viewed.slice(1)));
    track(runtime, (tracker) => tracker.view(id));
  }, [id, runtime]);

  return dataOf(useCall(getListingsByIds, earlier.length > 0 ? { ids: earlier } : null))?.items;
}
