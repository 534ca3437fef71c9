import { DAY_MS, findCategory, type SellerFacts, withoutContacts } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { and, desc, eq } from 'drizzle-orm';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { hasPage, listings } from '../listing';
import { describePlace } from '../place';

const RECENT_LISTINGS = 50;
const MONTH_MS = (365 / 12) * DAY_MS;

function commonest(values: string[], count: number): string[] {
  const timesOf = (value: string) => values.filter((each) => each === value).length;
  return [...new Set(values)].sort((a, b) => timesOf(b) - timesOf(a)).slice(0, count);
}

/** A description is public, so an anonymous listing must leave no trace in it. */
function findSignedListings({ db, user }: RequestContext<Caller>) {
  return db()
    .select()
    .from(listings)
    .where(and(eq(listings.user_id, user.id), eq(listings.is_anonymous, false), hasPage()))
    .orderBy(desc(listings.id))
    .limit(RECENT_LISTINGS);
}

export async function gatherFacts(
  context: RequestContext<Caller>,
  keywords = '',
): Promise<SellerFacts> {
  const { user, settings, now } = context;
  const rows = await findSignedListings(context);
  const topics = rows.flatMap(
    ({ category_id }) => findCategory(CATEGORY_TREE, category_id)?.root.name.toLowerCase() ?? [],
  );
  const places = rows.map((row) => describePlace(row).location);

  return {
    name: withoutContacts(user.full_name),
    siteName: settings.siteName,
    months: Math.floor((now() - Date.parse(user.created_at)) / MONTH_MS),
    topics: commonest(topics, 2),
    places: commonest(places, 1),
    keywords: withoutContacts(keywords),
  };
}
