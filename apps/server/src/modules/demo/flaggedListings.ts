import { CATEGORY, DAY_MS, HOUR_MS } from '@chophien/domain';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { decideListing, reviseListing, submitListing } from '../lifecycle';
import { isLive, type ListingRow, listings, type NewListing } from '../listing';
import { recordScreening } from '../screening';
import type { Demo } from './demo';
import { copyPicture } from './pictures';

const hoursAgo = (context: Context, hours: number) => ({
  ...context,
  now: () => context.now() - hours * HOUR_MS,
});

async function findModel({ db, now }: Context, categoryId: number, { regularId }: Demo) {
  const [row] = await db()
    .select()
    .from(listings)
    .where(
      and(
        isLive(now()),
        eq(sql`coalesce(${listings.subcategory_id}, ${listings.category_id})`, categoryId),
        ne(listings.user_id, regularId),
        sql`cardinality(${listings.photo_ids}) > 0`,
      ),
    )
    .orderBy(desc(listings.id))
    .limit(1);
  return row;
}

/** Another seller's listing of the same kind of thing. It has photos only if it is given some. */
function modelledOn(model: ListingRow, changes: Partial<NewListing>, now: number): NewListing {
  const { category_id, subcategory_id, title, body, attributes, price, price_unit, currency } =
    model;
  const { user_id, city_id, district_id, ward_id, new_province_id, new_ward_id } = model;
  return {
    ...{ user_id, category_id, subcategory_id, title, body, attributes },
    ...{ price, price_unit, currency, salary: null },
    ...{ city_id, district_id, ward_id, new_province_id, new_ward_id },
    ...{ other_city_ids: [], unnamed_places: 0, city_is_assumed: false },
    photo_ids: [],
    video_url: null,
    contact_name: model.contact_name,
    phone: model.phone,
    is_anonymous: false,
    services: 0,
    published_at: new Date(now),
    ...changes,
  };
}

async function createSeller({ db, now }: Context, full_name: string, phone: string) {
  const [user] = await db()
    .insert(users)
    .values({ full_name, phone, created_at: new Date(now() - 3 * DAY_MS) })
    .returning();
  if (!user) throw new Error('The demo could not store a seller');
  return { user_id: user.id, contact_name: full_name, phone };
}

function post(context: Context, model: ListingRow, changes: Partial<NewListing>) {
  const listing = modelledOn(model, changes, context.now());
  return submitListing(context, listing, { actorId: listing.user_id });
}

async function postCopy(context: Context, house: ListingRow) {
  const seller = await createSeller(context, 'Đỗ Văn Tài', '0900000091');
  await recordScreening(context, house.id, house, []);
  const photo_ids = [];
  for (const id of house.photo_ids.slice(0, 2))
    photo_ids.push(await copyPicture(context, id, seller.user_id));

  const body = `${house.body}\nCọc trước để giữ chỗ.`;
  await post(context, house, { ...seller, body, photo_ids, price: 4_850_000, price_unit: 'total' });
}

async function postBanned(context: Context, motorbike: ListingRow, { moderatorId }: Demo) {
  const seller = await createSeller(context, 'Phạm Quốc Huy', '0900000092');
  const armed =
    'Xe đi làm hằng ngày, máy êm.\nAi lấy nhanh mình tặng kèm roi điện và b.ì.n.h xịt hơi cay.';
  await post(hoursAgo(context, 5), motorbike, { ...seller, body: armed });

  const title = 'Sang lại xe đi giao hàng, máy còn tốt';
  const body = 'Mình nghỉ bán nên sang xe. Còn ít pod chill ai cần thì lấy luôn.';
  const row = await post(hoursAgo(context, 4), motorbike, { ...seller, title, body });
  await decideListing(hoursAgo(context, 3), row.id, {
    approve: false,
    reason: 'Tin nhắc đến thuốc lá điện tử. Bạn hãy bỏ phần đó.',
    staffId: moderatorId,
  });
  const fixed = modelledOn(row, { body: 'Mình nghỉ bán nên sang xe, giấy tờ đủ.' }, context.now());
  await reviseListing(context, row.id, fixed, { actorId: row.user_id, version: row.version });
}

/** One of each thing that the review queue shows. */
export async function fillReviewQueue(context: Context, demo: Demo): Promise<void> {
  const house = await findModel(context, CATEGORY.propertySale, demo);
  const motorbike = await findModel(context, CATEGORY.motorbike, demo);
  if (house) await postCopy(context, house);
  if (motorbike) await postBanned(context, motorbike, demo);
}
