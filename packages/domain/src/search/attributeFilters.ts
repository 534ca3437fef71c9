import * as z from 'zod/mini';
import { idSchema } from '../text/schemas';

/** The form answers that can be filtered by, each by the id of one choice. */
export const choiceFilterShape = {
  property_type: idSchema,
  property_subtype: idSchema,
  legal_status: idSchema,
  direction: idSchema,
  furnishing: idSchema,
  job_type: idSchema,
  contract_type: idSchema,
  experience: idSchema,
  education: idSchema,
  brand_id: idSchema,
  model_id: idSchema,
  condition: idSchema,
  gearbox: idSchema,
  fuel: idSchema,
  body_type: idSchema,
  origin: idSchema,
  motorbike_type: idSchema,
  engine_size: idSchema,
  item_type: idSchema,
  storage: idSchema,
  material: idSchema,
  wearer: idSchema,
};
export type ChoiceFilter = keyof typeof choiceFilterShape;

const measure = z.number().check(z.gte(0), z.lte(100_000_000));

/** The measures that can be filtered by. Both ends are inclusive. */
export const rangeFilterShape = {
  area_min: measure,
  area_max: measure,
  rooms_min: measure,
  rooms_max: measure,
  vehicle_year_min: measure,
  vehicle_year_max: measure,
  mileage_min: measure,
  mileage_max: measure,
};
export type RangeFilter = 'area' | 'rooms' | 'vehicle_year' | 'mileage';

/** The values of `tag_id`: features that are read from the listing, not asked of its seller. */
export const LISTING_TAG = { byOwner: 1, withPhotos: 2, withVideo: 3 } as const;
