import { and, eq, inArray, max, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { listings } from '../listing';
import { applications, seekerProfiles } from '../seeker';
import { candidatePurchases } from './tables';

/** The one definition of who can be found, bought and, once bought, read. */
export function isFindable(): SQL {
  return sql`(${seekerProfiles.is_findable} and not exists (
    select from ${users} where ${users.id} = ${seekerProfiles.user_id} and ${users.suspended_at} is not null
  ))`;
}

/** Which of these seekers the team has paid for, and the latest application that each sent it. */
export async function standingOf({ db }: Context, teamIds: number[], seekerIds: number[]) {
  const bought = await db()
    .select({ id: candidatePurchases.seeker_id })
    .from(candidatePurchases)
    .where(
      and(
        inArray(candidatePurchases.buyer_id, teamIds),
        inArray(candidatePurchases.seeker_id, seekerIds),
      ),
    );
  const applied = await db()
    .select({ id: applications.user_id, latest: max(applications.id) })
    .from(applications)
    .innerJoin(listings, eq(listings.id, applications.listing_id))
    .where(and(inArray(applications.user_id, seekerIds), inArray(listings.user_id, teamIds)))
    .groupBy(applications.user_id);

  return (seekerId: number) => ({
    is_bought: bought.some(({ id }) => id === seekerId),
    application_id: applied.find(({ id }) => id === seekerId)?.latest ?? null,
  });
}
