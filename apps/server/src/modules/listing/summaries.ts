import { type ListingSummary, listingUrl, type Photo, pricePerM2 } from '@chophien/domain';
import { highlightsOf } from '@chophien/domain/catalog';
import { and, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/database/connection';
import { findPhotos, photos, toPhoto } from '../photo';
import { describePlace } from '../place';
import { leafIdOf, stateOf } from './row';
import { type ListingRow, listings } from './tables';
import { hasPage } from './visibility';

/** Every search reads these, so the body and whatever else only the page shows stay behind. */
const CARD_COLUMNS = {
  id: listings.id,
  category_id: listings.category_id,
  subcategory_id: listings.subcategory_id,
  title: listings.title,
  attributes: listings.attributes,
  price: listings.price,
  price_unit: listings.price_unit,
  currency: listings.currency,
  salary_min: listings.salary_min,
  salary_max: listings.salary_max,
  city_id: listings.city_id,
  district_id: listings.district_id,
  ward_id: listings.ward_id,
  new_province_id: listings.new_province_id,
  new_ward_id: listings.new_ward_id,
  other_city_ids: listings.other_city_ids,
  unnamed_places: listings.unnamed_places,
  city_is_assumed: listings.city_is_assumed,
  image_count: sql<number>`cardinality(${listings.photo_ids})`,
  contact_name: listings.contact_name,
  is_anonymous: listings.is_anonymous,
  services: listings.services,
  state: listings.state,
  published_at: listings.published_at,
  expires_at: listings.expires_at,
};

type CardRow = Pick<ListingRow & { image_count: number }, keyof typeof CARD_COLUMNS>;

export function toSummary(row: CardRow, cover: Photo | null, now: number): ListingSummary {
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
    price_per_m2: pricePerM2(row),
    city_id: row.city_id,
    district_id: row.district_id,
    ward_id: row.ward_id,
    new_province_id: row.new_province_id,
    new_ward_id: row.new_ward_id,
    location: describePlace(row).location,
    highlights: highlightsOf(leafIdOf(row), row.attributes),
    cover,
    image_count: row.image_count,
    services: row.services,
    state: stateOf(row, now),
    contact_name: row.is_anonymous ? null : row.contact_name,
    published_at: row.published_at.toISOString(),
  };
}

function prepareCardQuery(db: Db) {
  return db
    .select({ row: CARD_COLUMNS, cover: photos })
    .from(listings)
    .leftJoin(photos, eq(photos.id, sql`${listings.photo_ids}[1]`))
    .where(and(sql`${listings.id} = any(${sql.placeholder('ids')}::int[])`, hasPage()))
    .prepare('cards');
}

/** Writing and planning the query would take longer than running it. */
const cardQueries = new WeakMap<Db, ReturnType<typeof prepareCardQuery>>();

/** The cards of those listings that have a page, in the order of `ids`. */
export async function loadSummaries(context: Context, ids: number[]): Promise<ListingSummary[]> {
  if (ids.length === 0) return [];
  const db = context.db();
  const query = cardQueries.get(db) ?? prepareCardQuery(db);
  cardQueries.set(db, query);
  const rows = await query.execute({ ids });

  return rows
    .sort((a, b) => ids.indexOf(a.row.id) - ids.indexOf(b.row.id))
    .map(({ row, cover }) => toSummary(row, cover && toPhoto(context, cover), context.now()));
}

export async function presentSummary(context: Context, row: ListingRow): Promise<ListingSummary> {
  const [cover = null] = (await findPhotos(context, row.photo_ids.slice(0, 1))).values();
  return toSummary({ ...row, image_count: row.photo_ids.length }, cover, context.now());
}
