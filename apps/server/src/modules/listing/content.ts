import type { NewListing } from './insert';
import type { ListingRow } from './tables';

/** What its seller wrote, in the form in which an edit gives it. */
export function contentOf(
  row: ListingRow,
): Omit<NewListing, 'user_id' | 'services' | 'published_at'> {
  const hasSalary = row.salary_min !== null || row.salary_max !== null;
  return {
    category_id: row.category_id,
    subcategory_id: row.subcategory_id,
    title: row.title,
    body: row.body,
    attributes: row.attributes,
    price: row.price,
    price_unit: row.price_unit,
    currency: row.currency,
    salary: hasSalary ? { min: row.salary_min, max: row.salary_max } : null,
    city_id: row.city_id,
    district_id: row.district_id,
    ward_id: row.ward_id,
    new_province_id: row.new_province_id,
    new_ward_id: row.new_ward_id,
    street_id: row.street_id,
    project_id: row.project_id,
    other_city_ids: row.other_city_ids,
    unnamed_places: row.unnamed_places,
    city_is_assumed: row.city_is_assumed,
    photo_ids: row.photo_ids,
    video_url: row.video_url,
    contact_name: row.contact_name,
    phone: row.phone,
    is_anonymous: row.is_anonymous,
  };
}
