import {
  APPLICATION_STATUS,
  type ApplicationStanding,
  hasPublicPage,
  listingUrl,
  type OwnApplication,
} from '@chophien/domain';
import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, listings, stateOf } from '../listing';
import { describePlace } from '../place';
import { type ApplicationRow, applications, appliedJobs } from './tables';

export function presentOwnApplication(
  { now }: Context,
  { id, profile, note, status, read_at, created_at }: ApplicationRow,
  job: ListingRow,
): OwnApplication {
  const state = stateOf(job, now());
  return {
    id,
    job: {
      id: job.id,
      title: job.title,
      location: describePlace(job).location,
      url: hasPublicPage(state) ? listingUrl(job) : null,
      is_open: state === 'active',
    },
    profile,
    note,
    status,
    read_at: read_at?.toISOString() ?? null,
    created_at: created_at.toISOString(),
  };
}

export async function listOwnApplications(
  context: Context,
  userId: number,
  { limit, offset }: { limit: number; offset: number },
) {
  const isOwn = eq(applications.user_id, userId);
  const rows = await context
    .db()
    .select({ application: applications, job: listings })
    .from(applications)
    .innerJoin(listings, eq(listings.id, applications.listing_id))
    .where(isOwn)
    .orderBy(desc(applications.created_at), desc(applications.id))
    .limit(limit)
    .offset(offset);
  return {
    items: rows.map(({ application, job }) => presentOwnApplication(context, application, job)),
    total: await context.db().$count(applications, isOwn),
  };
}

export async function standingWith(
  { db }: Context,
  userId: number,
  listingId: number,
): Promise<ApplicationStanding> {
  const [row] = await db()
    .select({ status: applications.status, read_at: applications.read_at })
    .from(appliedJobs)
    .leftJoin(
      applications,
      and(eq(applications.user_id, userId), eq(applications.listing_id, listingId)),
    )
    .where(and(eq(appliedJobs.user_id, userId), eq(appliedJobs.listing_id, listingId)));

  if (!row) return { applied: false, is_read: false, status: null };
  // While its job is there, only a rejected application is erased.
  if (!row.status) return { applied: true, is_read: true, status: APPLICATION_STATUS.rejected };
  return { applied: true, is_read: row.read_at !== null, status: row.status };
}
