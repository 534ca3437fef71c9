import { CATEGORY } from '@chophien/domain';
import type { NewListing } from '../modules/posting';

export const PLACE = {
  haNoi: 1,
  baDinh: 1,
  daNang: 48,
  binhDuong: 74,
  hoChiMinh: 79,
  quan7: 778,
} as const;

/** A plain motorbike in Quận 7, whose words match little by accident. */
export function sampleListing(user_id: number, now: number): NewListing {
  return {
    user_id,
    category_id: CATEGORY.motorbike,
    subcategory_id: null,
    title: 'Tin mẫu',
    body: '',
    attributes: {},
    price: 20_000_000,
    price_unit: 'total',
    currency: 'VND',
    salary: null,
    city_id: PLACE.hoChiMinh,
    district_id: PLACE.quan7,
    ward_id: null,
    new_province_id: PLACE.hoChiMinh,
    new_ward_id: null,
    other_city_ids: [],
    unnamed_places: 0,
    city_is_assumed: false,
    photo_ids: [],
    video_url: null,
    contact_name: 'Anh Tuấn',
    phone: '0987654321',
    is_anonymous: false,
    services: 0,
    published_at: new Date(now),
  };
}
