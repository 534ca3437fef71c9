import { type Basket, DAY_MS } from '@chophien/domain';
import type { startTestServer } from '../../testing';
import type { NewListing } from '../listing';
import { balancesOf, mainOf, moveMoney, promotionalOf, SYSTEM } from '../wallet';
import { followClock } from './ending';
import { readListing } from './parties';

type Server = Awaited<ReturnType<typeof startTestServer>>;
type User = { id: number; token: string };

/** Shortcuts for tests that buy. */
export function shopSteps(server: Server) {
  const { context } = server;

  async function fund({ id }: User, main: number, promotional = 0) {
    await moveMoney(context, {
      key: crypto.randomUUID(),
      type: 'bonus',
      description: 'Quà tặng',
      entries: [
        { account: mainOf(id), amount: main },
        { account: promotionalOf(id), amount: promotional },
        { account: SYSTEM.promotion, amount: -main - promotional },
      ],
    });
  }

  /** The input of `buyBasket` at the quoted price. */
  async function order(user: User, basket: Basket) {
    const { total } = Object(await server.ok('quoteBasket', basket, user));
    return { ...basket, request_id: crypto.randomUUID(), expected_total: total };
  }

  return {
    fund,
    order,

    /** A user with money and one live listing. */
    async seller(main: number, promotional = 0, listing: Partial<NewListing> = {}) {
      const user = await server.signUp();
      await fund(user, main, promotional);
      const [classified_id] = await server.publish({ user_id: user.id, ...listing });
      return { ...user, classified_id };
    },

    /** Buys for the user's own listing. */
    async buy(user: User & Pick<Basket, 'classified_id'>, items: Basket['items'], more = {}) {
      const basket = { classified_id: user.classified_id, items, ...more };
      return server.ok('buyBasket', await order(user, basket), user);
    },

    balances: ({ id }: User) => balancesOf(context, id),

    listing: (id: number) => readListing(context, id),

    /** Moves the clock, and runs the job of each minute. */
    async passDays(days: number) {
      server.advance(days * DAY_MS);
      await followClock(context);
    },
  };
}
