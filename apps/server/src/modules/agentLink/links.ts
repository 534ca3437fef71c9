import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { forbidden } from '../../platform/http/apiError';
import { isSuspended, readUser, users } from '../account';
import { agentMembers } from './tables';

export async function parentOf({ db }: Context, userId: number) {
  const [link] = await db().select().from(agentMembers).where(eq(agentMembers.user_id, userId));
  return link ?? null;
}

/** Those whom an agent may act for, by ascending id. A suspension of either puts a link to sleep. */
export async function memberIdsOf(context: Context, agentId: number): Promise<number[]> {
  const rows = await context
    .db()
    .select({ id: users.id })
    .from(agentMembers)
    .innerJoin(users, eq(users.id, agentMembers.user_id))
    .where(and(eq(agentMembers.agent_id, agentId), isNull(users.suspended_at)))
    .orderBy(users.id);
  if (rows.length === 0 || (await isSuspended(context, agentId))) return [];
  return rows.map(({ id }) => id);
}

/** Whose listings a call is about: the caller's own, or those of the member whom it names. */
export async function actingFor(context: Context, callerId: number, userId = callerId) {
  if (userId === callerId || (await memberIdsOf(context, callerId)).includes(userId)) return userId;
  throw forbidden();
}

/** The seller of a listing that the caller has been let into, unless that is the caller. */
export async function namedMember(context: Context, callerId: number, sellerId: number) {
  if (sellerId === callerId) return undefined;
  return { id: sellerId, name: (await readUser(context, sellerId)).full_name };
}
