import * as z from 'zod/mini';
import { listingUrl } from '../listing/address';
import { type ListingDetail, listingDetailSchema } from '../listing/schemas';
import { DAY_MS } from '../time/format';
import { isYoungerThan } from './caches';

export const OFFLINE_COPIES = {
  /** How many of the favorites that were saved last are copied. */
  favorites: 100,
  refreshAfterMs: DAY_MS,
  /** An older copy is not shown. */
  lifetimeMs: 30 * DAY_MS,
} as const;

export const listingCopySchema = z.object({
  id: z.int(),
  /** In milliseconds, by the device's clock. */
  saved_at: z.int().check(z.gte(0), z.lte(8e15)),
  /** Null when the listing was gone, so that it is not asked for on every page. */
  listing: z.nullable(listingDetailSchema),
});
export type ListingCopy = z.infer<typeof listingCopySchema>;

/** A copy as screens take it. */
export interface SavedCopy {
  listing: ListingDetail;
  /** An ISO time. */
  savedAt: string;
}

/** A Vietnamese number with any separators. No digit may lead up to it, as in a price. */
const PHONE_IN_TEXT = /(?<!\d[.,]?)(?:\+?84|0)(?:[ .()-]{0,2}\d){9,10}(?!\d)/g;

const hidePhones = (text: string) => text.replace(PHONE_IN_TEXT, '[số điện thoại]');

/** What may stay on a device: no phone, even one in the text, and nothing that needs the network. */
export function publicCopyOf(listing: ListingDetail): ListingDetail {
  const title = hidePhones(listing.title);
  return {
    ...listing,
    title,
    url: listingUrl({ id: listing.id, title }),
    body: hidePhones(listing.body),
    contact_name: listing.contact_name && hidePhones(listing.contact_name),
    seller: listing.seller && {
      ...listing.seller,
      name: hidePhones(listing.seller.name),
      avatar_url: null,
    },
    phone: null,
    can_message: false,
    video_url: null,
  };
}

/** The wanted listings that must be fetched: first those without a copy, then the stale ones. */
export function copiesToFetch(wanted: number[], copies: ListingCopy[], now: number): number[] {
  const savedAt = new Map(copies.map(({ id, saved_at }) => [id, saved_at]));
  const ids = [...new Set(wanted)];
  const isStale = (time?: number) =>
    time !== undefined && !isYoungerThan(OFFLINE_COPIES.refreshAfterMs, time, now);
  return [...ids.filter((id) => !savedAt.has(id)), ...ids.filter((id) => isStale(savedAt.get(id)))];
}

/** The copies of these listings that can be shown, in their order. */
export function copiesToShow(ids: number[], copies: ListingCopy[], now: number): SavedCopy[] {
  return ids.flatMap((id) => {
    const copy = copies.find((each) => each.id === id);
    if (!copy?.listing || now - copy.saved_at >= OFFLINE_COPIES.lifetimeMs) return [];
    const { listing } = copy;
    const state = Date.parse(listing.expires_at) <= now ? 'expired' : listing.state;
    return { listing: { ...listing, state }, savedAt: new Date(copy.saved_at).toISOString() };
  });
}
