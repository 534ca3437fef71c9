import {
  type ApplicationsFilter,
  hasPublicPage,
  listingUrl,
  type ReceivedApplication,
} from '@chophien/domain';
import { and, desc, eq, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { countPageable } from '../../platform/database/countPageable';
import { found } from '../../platform/http/apiError';
import { users } from '../account';
import { colleagueIdsOf } from '../business';
import { listings } from '../listing';
import { applications } from '../seeker';

/** The applications that this user may read, narrowed by the filter, which never widens them. */
export async function receivedBy(
  context: Context,
  userId: number,
  { classified_id, recruiter_id, status, unread }: ApplicationsFilter = {},
): Promise<SQL | undefined> {
  const jobs = context
    .db()
    .select({ id: listings.id })
    .from(listings)
    .where(
      and(
        inArray(listings.user_id, await colleagueIdsOf(context, userId)),
        recruiter_id ? eq(listings.user_id, recruiter_id) : undefined,
        classified_id ? eq(listings.id, classified_id) : undefined,
      ),
    );
  return and(
    inArray(applications.listing_id, jobs),
    status && eq(applications.status, status),
    unread === undefined ? undefined : (unread ? isNull : isNotNull)(applications.read_at),
  );
}

async function load(
  { db }: Context,
  where: SQL | undefined,
  { limit, offset }: { limit: number; offset: number },
): Promise<ReceivedApplication[]> {
  const rows = await db()
    .select({
      row: applications,
      job: { id: listings.id, title: listings.title, state: listings.state },
      recruiter: { id: users.id, name: users.full_name },
    })
    .from(applications)
    .innerJoin(listings, eq(listings.id, applications.listing_id))
    .innerJoin(users, eq(users.id, listings.user_id))
    .where(where)
    .orderBy(desc(applications.id))
    .limit(limit)
    .offset(offset);

  return rows.map(({ row, job: { state, ...job }, recruiter }) => ({
    id: row.id,
    job: { ...job, url: hasPublicPage(state) ? listingUrl(job) : null },
    recruiter,
    profile: row.profile,
    note: row.note,
    status: row.status,
    read_at: row.read_at?.toISOString() ?? null,
    created_at: row.created_at.toISOString(),
  }));
}

export async function listReceived(
  context: Context,
  userId: number,
  query: ApplicationsFilter & { limit: number; offset: number },
) {
  const where = await receivedBy(context, userId, query);
  return {
    items: await load(context, where, query),
    total: await countPageable(context, applications, where),
  };
}

/** The caller has checked the right to it. */
export async function readReceived(context: Context, id: number): Promise<ReceivedApplication> {
  const [application] = await load(context, eq(applications.id, id), { limit: 1, offset: 0 });
  return found(application);
}
