import { PATH } from '@chophien/domain';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { lockUser, readUser } from '../account';
import { agentMembers, parentOf } from '../agentLink';
import { invoices } from '../invoice';
import { listings } from '../listing';
import { notify } from '../notification';
import { pushSchedules } from '../pushUp';
import { findAgency } from './agencies';

type Link = typeof agentMembers.$inferSelect;

/** Runs `work` in a transaction, with both users locked in order. */
export function withBoth<Result>(
  context: Context,
  ids: [number, number],
  work: () => Promise<Result>,
): Promise<Result> {
  return context.transaction(async () => {
    for (const id of ids.toSorted((a, b) => a - b)) await lockUser(context, id);
    return work();
  });
}

/**
 * Ends what would go on acting in the agent's name. What is paid for runs to its end. Whatever makes
 * or uses these rows locks both users, so the caller's lock on either is enough.
 */
async function dropUnfinished({ db }: Context, { agent_id, user_id }: Link): Promise<void> {
  const theirs = db()
    .select({ id: listings.id })
    .from(listings)
    .where(eq(listings.user_id, user_id));
  await db()
    .update(invoices)
    .set({ status: 'cancelled' })
    .where(
      and(
        eq(invoices.user_id, agent_id),
        eq(invoices.status, 'open'),
        inArray(invoices.listing_id, theirs),
      ),
    );
  await db()
    .delete(pushSchedules)
    .where(and(eq(pushSchedules.user_id, agent_id), inArray(pushSchedules.listing_id, theirs)));
}

async function removeLinks(context: Context, which: SQL | undefined): Promise<Link[]> {
  const links = await context.db().delete(agentMembers).where(which).returning();
  for (const link of links) await dropUnfinished(context, link);
  return links;
}

/** For a suspension, which keeps the links for the day that it is lifted. */
export async function pauseAgentLinks(context: Context, userId: number): Promise<void> {
  const links = await context
    .db()
    .select()
    .from(agentMembers)
    .where(or(eq(agentMembers.agent_id, userId), eq(agentMembers.user_id, userId)));
  for (const link of links) await dropUnfinished(context, link);
}

/** One member, or all. The caller holds the agent's lock. Answers how many there were. */
export async function releaseMembers(context: Context, agentId: number, memberId?: number) {
  const agency = await findAgency(context, agentId);
  const isTheOne = memberId === undefined ? undefined : eq(agentMembers.user_id, memberId);
  const links = await removeLinks(context, and(eq(agentMembers.agent_id, agentId), isTheOne));

  for (const { user_id } of links) {
    await notify(context, {
      user_id,
      kind: 'invite',
      title: `Bạn không còn thuộc đại lý ${agency?.name}`,
      body: 'Tin đăng và số dư vẫn là của bạn. Lịch đẩy tin do đại lý đặt đã dừng.',
      url: PATH.agent,
    });
  }
  return links.length;
}

/** The caller holds the member's lock. */
export async function leaveParent(context: Context, userId: number): Promise<void> {
  for (const { agent_id } of await removeLinks(context, eq(agentMembers.user_id, userId))) {
    await notify(context, {
      user_id: agent_id,
      kind: 'invite',
      title: 'Một thành viên đã rời đại lý',
      body: `Bạn không còn quản lý tin của ${(await readUser(context, userId)).full_name}.`,
      url: PATH.members,
    });
  }
}

export async function unlink(context: Context, userId: number): Promise<void> {
  const link = await parentOf(context, userId);
  if (link) await withBoth(context, [userId, link.agent_id], () => leaveParent(context, userId));
}
