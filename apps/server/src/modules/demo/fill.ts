import { DAY_MS, LISTING_TERM_DAYS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { createUser, hasUsers, users } from '../account';
import { saveFavorites } from '../favorite';
import { insertListings } from '../listing';
import { type NewListing, publishListings } from '../posting';
import { fillAgentFinance } from './agentFinance';
import { fillAgents } from './agents';
import { fillBusinesses } from './businesses';
import { fillContent } from './content';
import { fillConversations } from './conversations';
import { fillCoupons } from './coupons';
import { fillDeposits } from './deposits';
import { fillEditorial } from './editorial';
import { planHomes } from './homes';
import { fillJobs } from './jobs';
import {
  ADMINISTRATOR,
  AGENT,
  DEMO_LOGINS,
  MEMBER,
  MODERATOR,
  NEWCOMER,
  RECRUITER,
  REGULAR,
  SEEKER,
} from './logins';
import { fillLoyalty } from './loyalty';
import { fillModeration } from './moderation';
import { fillMyListings } from './myListings';
import { fillNotifications } from './notifications';
import { type Progress, storePictures } from './pictures';
import { type PlannedListing, planListings } from './plan';
import { fillProfile } from './profile';
import { fillPurchases } from './purchases';
import { fillPushUps } from './pushUps';
import { fillRecruiting } from './recruiting';
import { fillSavedSearches } from './savedSearches';
import { fillSeekers } from './seekers';
import { fillStaff } from './staff';

const LISTING_COUNT = 2000;
const FAVORITE_COUNT = 6;
const INSERT_BATCH = 250;

const FEATURES = [
  fillContent,
  fillProfile,
  fillSavedSearches,
  fillConversations,
  fillStaff,
  fillDeposits,
  fillCoupons,
  fillPurchases,
  fillPushUps,
  fillLoyalty,
  fillMyListings,
  fillModeration,
  fillEditorial,
  fillBusinesses,
  fillJobs,
  fillSeekers,
  fillRecruiting,
  fillAgents,
  fillAgentFinance,
  fillNotifications,
];

function found<Value>(values: Map<string, Value>, key: string): Value {
  const value = values.get(key);
  if (value === undefined) throw new Error('The demo refers to something that it did not store');
  return value;
}

/** Answers user ids by phone. Only the demo logins get a password. */
async function createAccounts(context: Context, planned: PlannedListing[]) {
  const sellers = new Map(planned.map(({ seller }) => [seller.phone, seller]));
  const ids = new Map<string, number>();
  for (const login of DEMO_LOGINS) {
    ids.set(login.phone, await createUser(context, { ...sellers.get(login.phone), ...login }));
    sellers.delete(login.phone);
  }
  if (sellers.size === 0) return ids;

  const rows = await context
    .db()
    .insert(users)
    .values([...sellers.values()])
    .returning();
  for (const { id, phone } of rows) if (phone) ids.set(phone, id);
  return ids;
}

function toListing(
  { ad, place, seller, ...terms }: PlannedListing,
  userIds: Map<string, number>,
  photoIds: Map<string, string>,
): NewListing {
  const { pictures, ...content } = ad;
  return {
    ...content,
    ...place,
    ...terms,
    user_id: found(userIds, seller.phone),
    contact_name: seller.full_name,
    phone: seller.phone,
    photo_ids: pictures.map((svg) => found(photoIds, svg)),
    video_url: null,
    other_city_ids: [],
    unnamed_places: 0,
    city_is_assumed: false,
  };
}

/** Those whose term is over only feed the price charts, so search need not index them. */
async function storeHomes(context: Context, homes: NewListing[]): Promise<void> {
  const termStart = context.now() - LISTING_TERM_DAYS * DAY_MS;
  const isLive = ({ published_at }: NewListing) => published_at.getTime() > termStart;
  const expired = homes.filter((home) => !isLive(home));
  for (let start = 0; start < expired.length; start += INSERT_BATCH) {
    await insertListings(context, expired.slice(start, start + INSERT_BATCH));
  }
  await publishListings(context, homes.filter(isLive));
}

/**
 * Fills a database that has no users, and so no listings. It is one transaction: an interrupted
 * fill leaves no rows and is done again. Progress counts pictures. Answers whether it filled.
 */
export function fillDemo(
  context: Context,
  onProgress: Progress,
  count = LISTING_COUNT,
): Promise<boolean> {
  return context.transaction(async () => {
    if (await hasUsers(context)) return false;

    const planned = planListings(count, context.now());
    const userIds = await createAccounts(context, planned);
    const owners = new Map(
      planned.flatMap(({ ad, seller }) =>
        ad.pictures.map((svg) => [svg, found(userIds, seller.phone)] as const),
      ),
    );
    const photoIds = await storePictures(context, owners, onProgress);
    const stored = (listing: PlannedListing) => toListing(listing, userIds, photoIds);
    const ids = await publishListings(context, planned.map(stored));
    // A smaller demo has too few sellers and pictures to lend.
    if (count >= LISTING_COUNT) {
      await storeHomes(context, planHomes(planned, context.now()).map(stored));
    }

    const others = ids
      .filter((_, index) => planned[index]?.seller.phone !== REGULAR.phone)
      .filter((id) => id !== null);
    await saveFavorites(context, found(userIds, REGULAR.phone), others.slice(-FAVORITE_COUNT));

    const demo = {
      regularId: found(userIds, REGULAR.phone),
      newcomerId: found(userIds, NEWCOMER.phone),
      seekerId: found(userIds, SEEKER.phone),
      recruiterId: found(userIds, RECRUITER.phone),
      agentId: found(userIds, AGENT.phone),
      memberId: found(userIds, MEMBER.phone),
      moderatorId: found(userIds, MODERATOR.phone),
      administratorId: found(userIds, ADMINISTRATOR.phone),
      listingIds: ids.filter((id) => id !== null),
    };
    for (const fill of FEATURES) await fill(context, demo);
    return true;
  });
}
