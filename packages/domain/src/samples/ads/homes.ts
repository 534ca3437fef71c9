import { CATEGORY } from '../../category/ids';
import { marketOf } from '../places/market';
import { type Ad, type AdRequest, finishAd } from './generate';
import { apartment as apartmentToLet } from './rentals';
import { apartment, house } from './sales';

const WRITERS = {
  house: [CATEGORY.propertySale, house],
  apartment: [CATEGORY.propertySale, apartment],
  apartmentToLet: [CATEGORY.propertyRent, apartmentToLet],
} as const;

export type HomeKind = keyof typeof WRITERS;

interface HomeRequest extends Omit<AdRequest, 'categoryId'> {
  kind: HomeKind;
  /** The housing project that it is in. */
  project?: string;
  /** Multiplies the district's land price, for another time or a dearer spot. */
  priceLevel: number;
}

/** Makes up an ad for one kind of home. */
export function generateHome({ kind, project, priceLevel, place, ...brief }: HomeRequest): Ad {
  const [categoryId, write] = WRITERS[kind];
  const usual = marketOf(place);
  const market = { ...usual, project, landPrice: usual.landPrice * priceLevel };
  return finishAd(categoryId, write({ ...brief, market }));
}
