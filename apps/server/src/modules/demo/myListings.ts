import { CATEGORY, HOUR_MS, type OwnerAction } from '@chophien/domain';
import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { actOnListing, decideListing, recordEvent, reviseListing } from '../lifecycle';
import { contentOf, type ListingRow, listings, stateOf } from '../listing';
import { indexListings } from '../search';
import type { Demo } from './demo';
import { REGULAR } from './logins';
import { fillFigures, fillLeads } from './myListingsFigures';

/** The oldest and the newest listings are in other people's conversations and favorites. */
const SPOKEN_FOR = { share: 0.05, newest: 10 };
const CANDIDATES = 60;
const EXPIRED_COUNT = 2;
const LEFT_HOURS_AGO = 30;

type Story = (context: Context, listing: ListingRow, demo: Demo) => Promise<unknown>;

const act =
  (action: OwnerAction): Story =>
  (context, { id }, { regularId }) =>
    actOnListing(context, id, action, regularId);

const reject =
  (reason: string): Story =>
  (context, { id }, { moderatorId }) =>
    decideListing(context, id, { approve: false, reason, staffId: moderatorId });

const rejectAndMend: Story = async (context, listing, demo) => {
  await reject('Mô tả chưa nêu rõ tình trạng sử dụng. Bạn hãy bổ sung.')(context, listing, demo);

  const content = {
    ...contentOf(listing),
    body: `${listing.body}\nĐã dùng một thời gian, có vài vết xước nhỏ như trong ảnh.`,
  };
  const later = { ...context, now: () => context.now() + (LEFT_HOURS_AGO - 2) * HOUR_MS };
  await reviseListing(later, listing.id, content, {
    actorId: demo.regularId,
    version: listing.version,
  });
};

const STORIES: Story[] = [
  act('hide'),
  act('mark_sold'),
  act('delete'),
  reject('Ảnh trong tin không phải ảnh thật của món hàng. Bạn hãy dùng ảnh tự chụp.'),
  rejectAndMend,
];

const GOODS = [CATEGORY.motorbike, CATEGORY.electronics, CATEGORY.furniture, CATEGORY.appliance];

/** Hands some ordinary listings over to the regular login: live ones for `STORIES`, and expired ones. */
async function adopt(context: Context, { regularId, listingIds }: Demo): Promise<ListingRow[]> {
  const first = Math.ceil(listingIds.length * SPOKEN_FOR.share);
  const pool = listingIds.slice(0, -SPOKEN_FOR.newest).slice(0, first + CANDIDATES);
  const rows = await context
    .db()
    .select()
    .from(listings)
    .where(
      and(
        inArray(listings.id, pool),
        inArray(listings.category_id, GOODS),
        ne(listings.user_id, regularId),
        eq(listings.services, 0),
      ),
    )
    .orderBy(listings.id);

  const inState = (state: string) => rows.filter((row) => stateOf(row, context.now()) === state);
  const chosen = [
    ...inState('expired').slice(-EXPIRED_COUNT),
    ...inState('active')
      .filter(({ id }) => pool.indexOf(id) >= first + SPOKEN_FOR.newest)
      .slice(0, STORIES.length),
  ];

  const adopted = await context
    .db()
    .update(listings)
    .set({ user_id: regularId, contact_name: REGULAR.full_name, phone: REGULAR.phone })
    .where(
      inArray(
        listings.id,
        chosen.map(({ id }) => id),
      ),
    )
    .returning();
  await indexListings(context, adopted);
  return adopted.filter((row) => stateOf(row, context.now()) === 'active');
}

/** The regular login gets a listing in every state, each with figures, leads and a history. */
export async function fillMyListings(context: Context, demo: Demo): Promise<void> {
  const leaving = await adopt(context, demo);
  const leftAt = context.now() - LEFT_HOURS_AGO * HOUR_MS;
  const own = await context
    .db()
    .select()
    .from(listings)
    .where(and(eq(listings.user_id, demo.regularId), eq(listings.was_live, true)));

  for (const listing of own) {
    const story = STORIES[leaving.findIndex(({ id }) => id === listing.id)];
    const until = story ? leftAt : Math.min(context.now(), listing.expires_at.getTime());
    const posted = { ...context, now: () => listing.published_at.getTime() };

    await recordEvent(posted, listing.id, { kind: 'post', actorId: demo.regularId });
    await fillFigures(context, listing, until);
    await fillLeads(context, listing, until);
    await story?.({ ...context, now: () => leftAt }, listing, demo);
  }
}
