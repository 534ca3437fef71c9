import { and, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Owns } from '../../platform/http/ownership';
import { listPhones, readUser } from '../account';
import { agentInvites } from './tables';

export async function isInviteFor(context: Context, userId: number) {
  const phones = await listPhones(context, await readUser(context, userId));
  return inArray(
    agentInvites.phone,
    phones.map(({ phone }) => phone),
  );
}

export const ownsInvites: Owns = async (context, userId, ids) => {
  const which = and(await isInviteFor(context, userId), inArray(agentInvites.id, ids));
  return (await context.db().$count(agentInvites, which)) === ids.length;
};
