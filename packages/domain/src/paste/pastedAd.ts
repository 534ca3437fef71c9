import type { Attributes } from '../listing/schemas';
import type { City } from '../place/schemas';
import type { Currency, PriceUnit, Salary } from '../price/schemas';

/** What a pasted ad says for certain. Whatever it leaves open, or says two ways, is left out. */
export interface PastedAd {
  /** One that can be posted in: a subcategory, or a root that has none. */
  category_id?: number;
  /** The root category, which may be known when the subcategory is not. */
  root_id?: number;
  /** The first line, without ornaments and within the limit. Empty only if the text has no words. */
  title: string;
  /** The whole text. */
  body: string;
  price?: { amount: number; unit: PriceUnit };
  salary?: Salary & { currency: Currency };
  /** Answers to the category's form, by field key. Empty without `category_id`. */
  attributes: Attributes;
  city_id?: number;
  district_id?: number;
}

export interface PasteOptions {
  cities: readonly City[];
  /** The category that the seller chose. The text is then read as an ad of that kind. */
  categoryId?: number;
}
