import { listingIdFromSlug } from '../listing/address';
import { ADMIN_PATH } from '../staff/paths';

export const reviewUrl = (listingId: number) => `${ADMIN_PATH.reviews}?id=${listingId}`;

/** What a moderation list shows. It is kept in the page's address. */
export interface ModerationView {
  page?: number;
  handled?: boolean;
  tab?: 'listings' | 'conversations';
  q?: string;
}

export function moderationUrl(path: string, { page = 1, handled, tab, q }: ModerationView): string {
  const query = [
    tab === 'conversations' && `tab=${tab}`,
    handled && 'handled=1',
    q && `q=${encodeURIComponent(q)}`,
    page > 1 && `page=${page}`,
  ].filter(Boolean);
  return query.length > 0 ? `${path}?${query.join('&')}` : path;
}

/** The listing that a typed number or a pasted address names, or null. */
export function listingIdFromReference(reference: string): number | null {
  const text = reference.trim();
  const slug =
    /\/tin\/([^/?#]+)/.exec(text)?.[1] ?? /^#?([\d.]+)$/.exec(text)?.[1]?.replaceAll('.', '');
  return slug ? listingIdFromSlug(slug) : null;
}
