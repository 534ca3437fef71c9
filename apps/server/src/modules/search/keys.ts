import { choiceFilterShape } from '@chophien/domain';
import * as z from 'zod/mini';

export const CHOICE_FILTERS = z.keyof(z.object(choiceFilterShape)).options;

/** The filters that choose one id, apart from the category. */
export const ID_FILTERS = [
  'city_id',
  'district_id',
  'ward_id',
  'new_province_id',
  'new_ward_id',
  'street_id',
  'project_id',
  'tag_id',
  ...CHOICE_FILTERS,
] as const;

export type IdFilter = (typeof ID_FILTERS)[number];

/** What listings can be counted by. */
export type CountKey = IdFilter | 'category_id' | 'subcategory_id' | 'rooms';
