import { CATEGORY, DAY_MS, SERVICE, serviceFlag, vipTier } from '@chophien/domain';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { businesses } from '../business';
import { isLive, listings, type NewListing } from '../listing';
import { publishListings } from '../posting';
import { indexListings } from '../search';
import type { Demo } from './demo';
import { OPENINGS, type Opening } from './jobOpenings';
import { placesIn } from './places';

/** A smaller demo keeps to the number of listings that it was asked for. */
const FULL_DEMO_LISTINGS = 100;
const RECRUITER_OPENINGS = 4;
const MILLION = 1_000_000;

/** Quận 7, Quận 1 and Tân Bình. */
const DISTRICT_IDS = [778, 760, 766];

const FLAG = { top: serviceFlag(SERVICE.jobTop), urgent: serviceFlag(SERVICE.jobUrgent) };
const JOB_FLAGS = [FLAG.top, FLAG.urgent, serviceFlag(SERVICE.jobDisplay)];

async function findHirers({ db }: Context) {
  const rows = await db()
    .select({ user: users, profile: businesses.published })
    .from(businesses)
    .innerJoin(users, eq(users.id, businesses.owner_id))
    .where(isNotNull(businesses.published))
    .orderBy(businesses.id);
  return rows.map(({ user, profile }) => ({ user, name: profile?.name ?? user.full_name }));
}

type Hirer = Awaited<ReturnType<typeof findHirers>>[number];

export function toJob(
  opening: Opening,
  { user, name }: Hirer,
  nth: number,
  now: number,
): NewListing[] {
  const { title, duties, attributes, salary, placement } = opening;
  const [min, max] = [salary[0] * MILLION, salary[1] * MILLION];
  const places = placesIn(DISTRICT_IDS[user.id % DISTRICT_IDS.length] ?? 0).slice(0, 1);
  return places.map(({ ids }) => ({
    ...ids,
    user_id: user.id,
    category_id: CATEGORY.job,
    subcategory_id: CATEGORY.jobDescription,
    title,
    body: `${name} cần tuyển ${attributes.vacancies} người.\n${duties}\n\nPhỏng vấn trực tiếp, không thu bất kỳ khoản phí nào.`,
    attributes,
    price: min,
    price_unit: 'month',
    currency: 'VND',
    salary: { min, max },
    other_city_ids: [],
    unnamed_places: 0,
    city_is_assumed: false,
    photo_ids: [],
    video_url: null,
    contact_name: user.full_name,
    phone: user.phone,
    is_anonymous: false,
    services: placement ? FLAG[placement] : 0,
    published_at: new Date(now - (nth < RECRUITER_OPENINGS ? 10 + nth : nth / 4) * DAY_MS),
  }));
}

/** The first fill gives any listing VIP tiers, but a job takes only the job services. */
async function swapTiersForPlacements(context: Context): Promise<void> {
  const db = context.db();
  const isPromotedJob = and(
    eq(listings.category_id, CATEGORY.job),
    isLive(context.now()),
    ne(listings.services, 0),
  );
  for (const { id, services } of await db.select().from(listings).where(isPromotedJob)) {
    if (services === SERVICE.ordinary || JOB_FLAGS.some((flag) => services & flag)) continue;
    const isLowTier = services < SERVICE.vipS && vipTier(services) > 0;
    const changes = { services: isLowTier ? FLAG.urgent : FLAG.top };
    await indexListings(
      context,
      await db.update(listings).set(changes).where(eq(listings.id, id)).returning(),
    );
  }
}

export async function fillJobs(context: Context, { recruiterId, listingIds }: Demo): Promise<void> {
  if (listingIds.length < FULL_DEMO_LISTINGS) return;
  await swapTiersForPlacements(context);

  const hirers = await findHirers(context);
  const recruiter = hirers.find(({ user }) => user.id === recruiterId);
  const others = hirers.filter((hirer) => hirer !== recruiter);
  const jobs = OPENINGS.flatMap((opening, nth) => {
    const hirer = (nth >= RECRUITER_OPENINGS && others[nth % others.length]) || recruiter;
    return hirer ? toJob(opening, hirer, nth, context.now()) : [];
  });
  await publishListings(context, jobs);
}
