import {
  effectiveState,
  type ListingDetail,
  type ListingSummary,
  listingUrl,
  maskPhone,
  type Photo,
} from '@chophien/domain';
import { describeAttributes, highlightsOf } from '@chophien/domain/catalog';
import { and, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findSeller } from '../account';
import { findPhotos } from '../photo';
import { describePlace } from '../place';
import { type ListingRow, listings } from './tables';
import { hasPage } from './visibility';

export const leafIdOf = (row: ListingRow) => row.subcategory_id ?? row.category_id;

/** The phone that may be revealed, if any. */
export const publicPhoneOf = (row: ListingRow) => (row.is_anonymous ? null : row.phone);

function toSummary(row: ListingRow, photos: Map<string, Photo>, now: number): ListingSummary {
  const hasSalary = row.salary_min !== null || row.salary_max !== null;
  return {
    id: row.id,
    title: row.title,
    url: listingUrl(row),
    category_id: row.category_id,
    subcategory_id: row.subcategory_id,
    price: row.price,
    price_unit: row.price_unit,
    currency: row.currency,
    salary: hasSalary ? { min: row.salary_min, max: row.salary_max } : null,
    city_id: row.city_id,
    district_id: row.district_id,
    ward_id: row.ward_id,
    new_province_id: row.new_province_id,
    new_ward_id: row.new_ward_id,
    location: describePlace(row).location,
    highlights: highlightsOf(leafIdOf(row), row.attributes),
    cover: photos.get(row.photo_ids[0] ?? '') ?? null,
    image_count: row.photo_ids.length,
    services: row.services,
    state: effectiveState(row.state, row.expires_at.getTime(), now),
    contact_name: row.is_anonymous ? null : row.contact_name,
    published_at: row.published_at.toISOString(),
  };
}

/** The cards of those listings that have a page, in the order of `ids`. */
export async function loadSummaries(context: Context, ids: number[]): Promise<ListingSummary[]> {
  if (ids.length === 0) return [];
  const rows = await context
    .db()
    .select()
    .from(listings)
    .where(and(inArray(listings.id, ids), hasPage()));
  const covers = await findPhotos(
    context,
    rows.flatMap((row) => row.photo_ids.slice(0, 1)),
  );

  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => toSummary(row, covers, context.now()));
}

export async function presentSummary(context: Context, row: ListingRow): Promise<ListingSummary> {
  return toSummary(row, await findPhotos(context, row.photo_ids.slice(0, 1)), context.now());
}

export async function presentDetail(context: Context, row: ListingRow): Promise<ListingDetail> {
  const photos = await findPhotos(context, row.photo_ids);
  const { address, new_address } = describePlace(row);
  const phone = publicPhoneOf(row);

  return {
    ...toSummary(row, photos, context.now()),
    body: row.body,
    images: row.photo_ids.flatMap((id) => photos.get(id) ?? []),
    video_url: row.video_url,
    attributes: row.attributes,
    specs: describeAttributes(leafIdOf(row), row.attributes),
    address,
    new_address,
    is_anonymous: row.is_anonymous,
    seller: row.is_anonymous ? null : await findSeller(context, row.user_id),
    phone: phone && maskPhone(phone),
    expires_at: row.expires_at.toISOString(),
  };
}
