import { CATEGORY } from '../category/ids';

export const DEALS = ['sale', 'rent'] as const;
export type Deal = (typeof DEALS)[number];

export function categoryOfDeal(deal: Deal): number {
  return deal === 'sale' ? CATEGORY.propertySale : CATEGORY.propertyRent;
}

/** Property as a whole is taken as sale. Undefined for any other category. */
export function dealOfCategory(categoryId: number | undefined): Deal | undefined {
  if (categoryId === CATEGORY.propertyRent) return 'rent';
  const isSale = categoryId === CATEGORY.propertySale || categoryId === CATEGORY.property;
  return isSale ? 'sale' : undefined;
}
