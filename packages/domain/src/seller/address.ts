import { MAX_ID } from '../text/schemas';

interface SellerView {
  /** A root category. */
  category_id?: number;
  page?: number;
}

export function sellerUrl(id: number, { category_id, page = 1 }: SellerView = {}): string {
  const query = new URLSearchParams();
  if (category_id) query.set('category_id', String(category_id));
  if (page > 1) query.set('page', String(page));
  const search = query.toString();
  return `/nguoi-ban/${id}${search && `?${search}`}`;
}

/** The id in a seller's address, or null. Each seller has one address, so "007" names nobody. */
export function sellerIdFromPath(segment: string): number | null {
  return /^[1-9]\d*$/.test(segment) && Number(segment) <= MAX_ID ? Number(segment) : null;
}
