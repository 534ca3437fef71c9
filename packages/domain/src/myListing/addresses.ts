import { CATEGORY } from '../category/ids';
import { PATH } from '../site/constants';

export const myListingUrl = (id: number) => `${PATH.myListing}?id=${id}`;

export const myListingEditUrl = (id: number) => `${PATH.post}?id=${id}`;

export function myListingBuyUrl({ id, category_id }: { id: number; category_id: number }): string {
  return `${category_id === CATEGORY.job ? PATH.buyJobService : PATH.buyService}/${id}`;
}
