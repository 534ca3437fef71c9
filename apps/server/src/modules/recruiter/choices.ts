import {
  type ApplicationChoices,
  type ApplicationsFilter,
  applicationStatusSchema,
  sumOf,
} from '@chophien/domain';
import { count, desc, eq, max, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { listings } from '../listing';
import { applications } from '../seeker';
import { receivedBy } from './received';

const MOST_CHOICES = 200;

const counts = () => ({
  total: count(),
  unread: sql`count(*) filter (where ${applications.read_at} is null)`.mapWith(Number),
});

/** Those with the latest applications come first. */
function countBy(
  { db }: Context,
  choice:
    | { id: typeof listings.id; name: typeof listings.title }
    | { id: typeof users.id; name: typeof users.full_name },
  where: SQL | undefined,
) {
  return db()
    .select({ id: choice.id, name: choice.name, ...counts() })
    .from(applications)
    .innerJoin(listings, eq(listings.id, applications.listing_id))
    .innerJoin(users, eq(users.id, listings.user_id))
    .where(where)
    .groupBy(choice.id)
    .orderBy(desc(max(applications.id)))
    .limit(MOST_CHOICES);
}

export async function listApplicationChoices(
  context: Context,
  userId: number,
  { classified_id, recruiter_id }: ApplicationsFilter,
): Promise<ApplicationChoices> {
  const within = (filter: ApplicationsFilter) => receivedBy(context, userId, filter);
  const byStatus = await context
    .db()
    .select({ status: applications.status, ...counts() })
    .from(applications)
    .where(await within({ classified_id, recruiter_id }))
    .groupBy(applications.status);

  const job = { id: listings.id, name: listings.title };
  const recruiter = { id: users.id, name: users.full_name };
  return {
    jobs: await countBy(context, job, await within({ recruiter_id })),
    recruiters: await countBy(context, recruiter, await within({})),
    statuses: applicationStatusSchema.options.flatMap((status) =>
      byStatus.filter((row) => row.status === status).map(({ total }) => ({ status, total })),
    ),
    total: sumOf(byStatus, ({ total }) => total),
    unread: sumOf(byStatus, ({ unread }) => unread),
  };
}
