import { FILTER_ID } from '../category/ids';
import type { ChoiceFilter, RangeFilter } from '../search/attributeFilters';

export const PRICE_FILTERS = {
  price: { id: FILTER_ID.price, label: 'Giá' },
  rent: { id: FILTER_ID.rentCost, label: 'Giá thuê' },
  salary: { id: 18, label: 'Mức lương' },
};

/** Clients may store these, so one is never changed or reused. */
export const FILTER_IDS = {
  area: FILTER_ID.acreage,
  rooms: FILTER_ID.bedrooms,
  vehicle_year: 19,
  mileage: 20,
  tag_id: 21,
  street_id: 22,
  project_id: 23,
  property_type: 24,
  property_subtype: 25,
  legal_status: 26,
  direction: 27,
  furnishing: 28,
  job_type: 29,
  contract_type: 30,
  experience: 31,
  education: 32,
  brand_id: 33,
  model_id: 34,
  condition: 35,
  gearbox: 36,
  fuel: 37,
  body_type: 38,
  origin: 39,
  motorbike_type: 40,
  engine_size: 41,
  item_type: 42,
  storage: 43,
  material: 44,
  wearer: 45,
} satisfies Record<ChoiceFilter | RangeFilter | 'tag_id' | 'street_id' | 'project_id', number>;
