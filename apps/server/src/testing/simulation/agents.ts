import { randomUUID } from 'node:crypto';
import { calls } from '@chophien/api/contract';
import { TRANSFER_METHOD, USER_TYPE } from '@chophien/domain';
import type { Random } from '@chophien/domain/samples';
import { eq } from 'drizzle-orm';
import { lockUser, updateUser, withUser } from '../../modules/account';
import { agentMembers, memberIdsOf, parentOf } from '../../modules/agentLink';
import { send } from './purchases';
import type { Seller, World } from './world';

const AMOUNTS = [1000, 10_000, 25_000, 50_000];
const LIMITS = [null, null, 3_000_000, 20_000_000];
const MOST_MEMBERS = 8;

/** One in the middle, so that members are locked both before and after it. */
function agentOf({ sellers }: World): Seller {
  const agent = sellers[Math.floor(sellers.length / 2)];
  if (!agent) throw new Error('The world has no sellers');
  return agent;
}

/** Those next to the agent, who join and leave it. */
function candidatesOf(world: World): Seller[] {
  const agent = agentOf(world);
  return world.sellers.filter(
    ({ id }) => id !== agent.id && Math.abs(id - agent.id) <= MOST_MEMBERS / 2,
  );
}

/** Without an invitation, since a long run would pass their daily limit. */
function link(world: World, user_id: number) {
  const { context } = world;
  const agent_id = agentOf(world).id;
  return context.transaction(async () => {
    for (const id of [agent_id, user_id].sort((a, b) => a - b)) await lockUser(context, id);
    await context
      .db()
      .insert(agentMembers)
      .values({ agent_id, user_id, joined_at: new Date(context.now()) })
      .onConflictDoNothing();
  });
}

export async function openAgency(world: World) {
  await updateUser(world.context, agentOf(world).id, { user_type_id: USER_TYPE.agent });
  for (const { id } of candidatesOf(world)) await link(world, id);
}

export async function transfer(world: World, _seller: Seller, random: Random) {
  const agent = agentOf(world);
  const method = random.pick([TRANSFER_METHOD.all, TRANSFER_METHOD.separate]);
  const each = random.pick(AMOUNTS);
  const members = (await memberIdsOf(world.context, agent.id)).map((user_id, index) => ({
    user_id,
    amount: method === TRANSFER_METHOD.all || index === 0 ? each : random.pick([0, ...AMOUNTS]),
  }));
  if (members.length === 0) return;

  const input = { request_id: randomUUID(), method, members };
  const answers = await send(world, random, () => world.ask(calls.transferToMembers, input, agent));
  if (answers.length === 0) return;
  for (const member of world.sellers) {
    const amount = members.find(({ user_id }) => user_id === member.id)?.amount ?? 0;
    member.transferred += amount;
    agent.transferred -= amount;
  }
  world.count('transfer to members');
}

export async function changeLink(world: World, _seller: Seller, random: Random) {
  const user = random.pick(candidatesOf(world));
  if (!(await parentOf(world.context, user.id))) return link(world, user.id);
  if (await world.ask(calls.unlinkFromAgent, {}, user)) world.count('member left');
}

export async function changeLimit(world: World, _seller: Seller, random: Random) {
  const { id } = random.pick(candidatesOf(world));
  const spending_limit = random.pick(LIMITS);
  await withUser(world.context, id, async () => {
    const ofMember = eq(agentMembers.user_id, id);
    await world.context.db().update(agentMembers).set({ spending_limit }).where(ofMember);
  });
}
