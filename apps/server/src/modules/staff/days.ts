import { DAY_MS, MINUTE_MS, OVERVIEW_DAYS, vietnamDay, vietnamMidnight } from '@chophien/domain';
import { and, gte, isNull, notInArray, type SQLWrapper, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { listings } from '../listing';
import { listingDays } from '../tracking';
import { siteDays } from './tables';

/** Today is counted again at most this often. */
const FRESH_MS = 5 * MINUTE_MS;

type SiteDay = typeof siteDays.$inferSelect;

const dayOf = (time: SQLWrapper) =>
  sql<string>`to_char(${time} at time zone interval '+07:00', 'YYYY-MM-DD')`;
const total = (expression: SQLWrapper) => sql<number>`sum(${expression})::int`;

async function countDays({ db, now }: Context, days: string[]): Promise<SiteDay[]> {
  const [first = ''] = days;
  const since = new Date(vietnamMidnight(first));
  const counted_at = new Date(now());
  const byDay = sql`1`;

  const published = await db()
    .select({ day: dayOf(listings.published_at), count: total(sql`1`) })
    .from(listings)
    .where(
      and(gte(listings.published_at, since), notInArray(listings.state, ['waiting', 'rejected'])),
    )
    .groupBy(byDay);
  const joined = await db()
    .select({ day: dayOf(users.created_at), count: total(sql`1`) })
    .from(users)
    .where(and(gte(users.created_at, since), isNull(users.system_name)))
    .groupBy(byDay);
  const visited = await db()
    .select({
      day: listingDays.day,
      views: total(listingDays.views),
      contacts: total(sql`${listingDays.calls} + ${listingDays.chats}`),
    })
    .from(listingDays)
    .where(gte(listingDays.day, first))
    .groupBy(byDay);

  return days.map((day) => {
    const isOn = (row: { day: string }) => row.day === day;
    const { views = 0, contacts = 0 } = visited.find(isOn) ?? {};
    return {
      day,
      listings: published.find(isOn)?.count ?? 0,
      users: joined.find(isOn)?.count ?? 0,
      views,
      contacts,
      counted_at,
    };
  });
}

/** The last days, oldest first. Only those that have changed since they were stored are counted. */
export async function readSiteDays(context: Context): Promise<SiteDay[]> {
  const now = context.now();
  const days = Array.from({ length: OVERVIEW_DAYS }, (_, index) =>
    vietnamDay(now - (OVERVIEW_DAYS - 1 - index) * DAY_MS),
  );
  const stored = await context
    .db()
    .select()
    .from(siteDays)
    .where(gte(siteDays.day, days[0] ?? ''))
    .orderBy(siteDays.day);
  const isCurrent = ({ day, counted_at }: SiteDay) =>
    counted_at.getTime() >= Math.min(vietnamMidnight(day) + DAY_MS, now - FRESH_MS);

  const firstStale = days.findIndex(
    (day) => !stored.some((row) => row.day === day && isCurrent(row)),
  );
  if (firstStale < 0) return stored;

  const counted = await countDays(context, days.slice(firstStale));
  await context
    .db()
    .insert(siteDays)
    .values(counted)
    .onConflictDoUpdate({
      target: siteDays.day,
      set: {
        listings: sql`excluded.listings`,
        users: sql`excluded.users`,
        views: sql`excluded.views`,
        contacts: sql`excluded.contacts`,
        counted_at: sql`excluded.counted_at`,
      },
    });
  return [...stored.slice(0, firstStale), ...counted];
}
