import { slugify } from '../text/fold';
import { MAX_ID } from '../text/schemas';

export function listingUrl({ id, title }: { id: number; title: string }): string {
  const words = slugify(title);
  return words ? `/tin/${words}-${id}` : `/tin/${id}`;
}

/** The id that ends a listing's slug, or null. */
export function listingIdFromSlug(slug: string): number | null {
  const id = Number(/(?:^|-)(\d+)$/.exec(slug)?.[1]);
  return id >= 1 && id <= MAX_ID ? id : null;
}
