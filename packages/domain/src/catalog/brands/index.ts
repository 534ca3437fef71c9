import type { Choice } from '../../category/schemas';
import { findCategory } from '../../category/tree';
import type { FieldErrors } from '../../failure/failure';
import type { Attributes } from '../../listing/schemas';
import { formOf } from '../forms';
import { CATEGORY_TREE } from '../tree';
import { CAR_BRANDS } from './cars';
import {
  APPLIANCE_BRANDS,
  AUDIO_VIDEO_BRANDS,
  CAMERA_BRANDS,
  COMPUTER_BRANDS,
  WATCH_BRANDS,
} from './goods';
import { MOTORBIKE_BRANDS } from './motorbikes';
import { PHONE_BRANDS } from './phones';

export const BRANDS = [
  ...CAR_BRANDS,
  ...MOTORBIKE_BRANDS,
  ...PHONE_BRANDS,
  ...COMPUTER_BRANDS,
  ...CAMERA_BRANDS,
  ...AUDIO_VIDEO_BRANDS,
  ...APPLIANCE_BRANDS,
  ...WATCH_BRANDS,
];

export function modelsOf(brandId: number | undefined): Choice[] | undefined {
  return BRANDS.find(({ id }) => id === brandId)?.models;
}

/** A category's brands, or a brand's models. Undefined when the id is neither. */
export function brandsOf(parentId: number): Choice[] | undefined {
  if (!findCategory(CATEGORY_TREE, parentId)) return modelsOf(parentId);

  const field = formOf(parentId)?.fields.find(({ key }) => key === 'brand_id');
  return field?.type === 'choice' ? field.choices : [];
}

/** Whether the model belongs to the brand, which `checkPosting` cannot tell from the form alone. */
export function checkModel({ brand_id, model_id }: Attributes): FieldErrors {
  if (model_id === undefined || modelsOf(brand_id)?.some(({ id }) => id === model_id)) return {};

  const message =
    brand_id === undefined
      ? 'Bạn hãy chọn hãng trước khi chọn dòng.'
      : 'Dòng này không thuộc hãng đã chọn. Bạn hãy chọn lại.';
  return { 'attributes.model_id': message };
}
