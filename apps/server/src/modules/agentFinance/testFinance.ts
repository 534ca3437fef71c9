import { type Basket, SERVICE, TRANSFER_METHOD } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { startTestServer } from '../../testing';
import { users } from '../account';
import { agencySteps } from '../agent/testAgency';
import { checkBooks } from '../books';
import { shopSteps } from '../service/testShop';

type Server = Awaited<ReturnType<typeof startTestServer>>;
type User = { id: number; token: string };

/** A push-up costs 5.000 đ. */
export const pushUps = (count: number): Basket => ({
  items: [{ service_id: SERVICE.pushUp, count }],
});

/** The input of a separate transfer. */
export const transferOf = (...shares: [User, number][]) => ({
  request_id: crypto.randomUUID(),
  method: TRANSFER_METHOD.separate,
  members: shares.map(([{ id }, amount]) => ({ user_id: id, amount })),
});

/** Shortcuts for tests of an agent's money. */
export function financeSteps(server: Server) {
  const agency = agencySteps(server);
  const shop = shopSteps(server);

  return {
    ...agency,
    ...shop,

    /** The first member is older than the agent, so that locks are taken on both sides of it. */
    async team() {
      const first = await agency.person('Trần Minh Khoa');
      const agent = await agency.agent();
      await agency.link(agent, first);
      return { agent, first, second: await agency.member(agent) };
    },

    async administrator() {
      const user = await agency.person();
      await server.context
        .db()
        .update(users)
        .set({ role: 'administrator' })
        .where(eq(users.id, user.id));
      return user;
    },

    buyPushUps: (user: User, count: number) => shop.buy(user, pushUps(count).items),

    setLimit: (agent: User, { id }: User, spending_limit: number | null) =>
      server.ok('updateMember', { user_id: id, label: '', spending_limit }, agent),

    bookProblems: async () => (await checkBooks(server.context)).problems,
  };
}
