import { listings } from '../listing';

/** What the price rules read of a listing. */
export const pricedColumns = () => ({
  price: listings.price,
  price_unit: listings.price_unit,
  attributes: listings.attributes,
});
