import type { Photo, SavedCopy } from '@chophien/domain';

/** In the worker's cache, or in the browser's own, which outlasts a clean-up. */
async function isKept(url: string): Promise<boolean> {
  try {
    if (await caches.match(url)) return true;
    return (await fetch(url, { cache: 'only-if-cached', mode: 'same-origin' })).ok;
  } catch {
    return false;
  }
}

/** The photo in the largest size that this device has, and in no other. */
async function keptSize(photo: Photo): Promise<Photo | null> {
  const smallestFirst = photo.srcset.match(/[^\s,]+(?= \d+w)/g) ?? [photo.url];
  for (const url of smallestFirst.toReversed()) {
    if (await isKept(url)) return { ...photo, url, srcset: '' };
  }
  return null;
}

/** For a card, which then shows no broken photo. */
export async function withKeptCover({ listing, savedAt }: SavedCopy): Promise<SavedCopy> {
  const cover = listing.cover && (await keptSize(listing.cover));
  return { savedAt, listing: { ...listing, cover, image_count: 0 } };
}

/** For a listing's page. */
export async function withKeptPhotos({ listing, savedAt }: SavedCopy): Promise<SavedCopy> {
  const images = (await Promise.all(listing.images.map(keptSize))).filter((photo) => !!photo);
  return { savedAt, listing: { ...listing, images } };
}
