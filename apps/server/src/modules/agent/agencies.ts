import type { Agency, AgentBrief, OwnAgency } from '@chophien/domain';
import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found, notFound } from '../../platform/http/apiError';
import { isSuspended } from '../account';
import { agentMembers } from '../agentLink';
import { type AgencyRow, agencies, agentInvites } from './tables';

export async function findAgency({ db }: Context, id: number): Promise<AgencyRow | undefined> {
  const [row] = await db().select().from(agencies).where(eq(agencies.id, id));
  return row;
}

export async function updateAgency({ db }: Context, id: number, changes: Partial<AgencyRow>) {
  const [row] = await db().update(agencies).set(changes).where(eq(agencies.id, id)).returning();
  return toAgency(found(row));
}

export function toAgency({ requested_at, accepted_at, ...row }: AgencyRow): Agency {
  return {
    ...row,
    requested_at: requested_at.toISOString(),
    accepted_at: accepted_at?.toISOString() ?? null,
  };
}

export function countMembers({ db }: Context, agentId: number): Promise<number> {
  return db().$count(agentMembers, eq(agentMembers.agent_id, agentId));
}

export function isOpenInvite({ now }: Context) {
  return and(eq(agentInvites.status, 'pending'), gt(agentInvites.expires_at, new Date(now())));
}

export async function ownAgency(context: Context, id: number): Promise<OwnAgency> {
  const isWaiting = and(eq(agentInvites.agent_id, id), isOpenInvite(context));
  return {
    ...toAgency(found(await findAgency(context, id))),
    member_count: await countMembers(context, id),
    pending_invites: await context.db().$count(agentInvites, isWaiting),
  };
}

/** Anyone but a working agent is not found, so that a request stays private. */
export async function briefOf(context: Context, id: number): Promise<AgentBrief> {
  const agency = await findAgency(context, id);
  if (!agency?.accepted_at || (await isSuspended(context, id))) throw notFound();
  return {
    user_id: id,
    name: agency.name,
    description: agency.description,
    member_count: await countMembers(context, id),
    since: agency.accepted_at.toISOString(),
  };
}
