import * as z from 'zod/mini';
import { type ChoiceFilter, choiceFilterShape, type RangeFilter } from '../search/attributeFilters';

export const CHOICE_KEYS: readonly ChoiceFilter[] = z.keyof(z.object(choiceFilterShape)).options;

export const MEASURE_KEYS = [
  'area',
  'rooms',
  'vehicle_year',
  'mileage',
] as const satisfies RangeFilter[];

/** Each stands for two filters, `{key}_min` and `{key}_max`. */
export const RANGE_KEYS = ['price', ...MEASURE_KEYS] as const;
export type RangeKey = (typeof RANGE_KEYS)[number];

/** From the narrowest place outwards. */
export const PLACE_KEYS = [
  'project_id',
  'street_id',
  'ward_id',
  'new_ward_id',
  'district_id',
  'city_id',
  'new_province_id',
] as const;
export type PlaceKey = (typeof PLACE_KEYS)[number];

/** The filters whose value is one id. */
export const ID_KEYS = [...CHOICE_KEYS, 'tag_id', 'col_id', ...PLACE_KEYS, 'category_id'] as const;
export type IdKey = (typeof ID_KEYS)[number];

export type FilterKey = IdKey | RangeKey;

export function isPlaceKey(key: string): key is PlaceKey {
  return PLACE_KEYS.some((placeKey) => placeKey === key);
}

export function isRangeKey(key: string): key is RangeKey {
  return RANGE_KEYS.some((rangeKey) => rangeKey === key);
}

/** What a filter is called where no category's form says it better. */
export const FILTER_LABELS: Record<FilterKey, string> = {
  category_id: 'Danh mục',
  city_id: 'Tỉnh, thành phố',
  district_id: 'Quận, huyện',
  ward_id: 'Phường, xã',
  new_province_id: 'Tỉnh, thành phố',
  new_ward_id: 'Phường, xã',
  street_id: 'Đường',
  project_id: 'Dự án',
  price: 'Giá',
  area: 'Diện tích',
  rooms: 'Phòng ngủ',
  vehicle_year: 'Đời xe',
  mileage: 'Số km',
  tag_id: 'Đặc điểm',
  col_id: 'Bộ sưu tập',
  property_type: 'Loại bất động sản',
  property_subtype: 'Vị trí',
  legal_status: 'Pháp lý',
  direction: 'Hướng',
  furnishing: 'Nội thất',
  job_type: 'Ngành nghề',
  contract_type: 'Hình thức làm việc',
  experience: 'Kinh nghiệm',
  education: 'Học vấn',
  brand_id: 'Hãng',
  model_id: 'Dòng',
  condition: 'Tình trạng',
  gearbox: 'Hộp số',
  fuel: 'Nhiên liệu',
  body_type: 'Kiểu dáng',
  origin: 'Xuất xứ',
  motorbike_type: 'Loại xe',
  engine_size: 'Dung tích',
  item_type: 'Loại',
  storage: 'Bộ nhớ',
  material: 'Chất liệu',
  wearer: 'Dành cho',
};
