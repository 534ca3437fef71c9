import { DAY_MS, MINUTE_MS } from '@chophien/domain';
import { createRandom, type Random } from '@chophien/domain/samples';
import { issueCoupon } from '../../modules/coupon';
import { reconcilePayments } from '../../modules/payment';
import { followClock } from '../../modules/service';
import type { Context } from '../../platform/context';
import { changeLimit, changeLink, openAgency, transfer } from './agents';
import { audit } from './audit';
import { CAMPAIGN_CODE, exchange, purchase, refund, takeDown } from './purchases';
import { releaseCallbacks, toggleOutage, topUp } from './topUps';
import { openWorld, type Seller, type World } from './world';

type Operation = (world: World, seller: Seller, random: Random) => Promise<void>;

const MIX: [Operation, weight: number][] = [
  [topUp, 36],
  [purchase, 36],
  [exchange, 12],
  [refund, 8],
  [transfer, 6],
  [changeLink, 3],
  [changeLimit, 2],
  [takeDown, 3],
  [releaseCallbacks, 3],
  [toggleOutage, 2],
];

const AT_ONCE = 8;
const OPERATIONS_PER_SELLER = 250;
const FEWEST_SELLERS = 3;
const ROUNDS_BETWEEN_JOBS = 4;

async function runJobs({ context }: World) {
  await reconcilePayments(context);
  await followClock(context);
}

/** The outages end, what is owed arrives, and the job looks for what was lost. */
async function settle(world: World) {
  world.payments.down.clear();
  await world.payments.release();
  world.clock.time += DAY_MS;
  await runJobs(world);
}

interface Options {
  operations: number;
  /** Fixes what is tried. Operations that run at once may still end in either order. */
  seed: number;
  onProgress?: (done: number) => void;
}

/** Runs mixed operations through the real API on an empty database, and audits the outcome. */
export async function simulateMoney(context: Context, { operations, seed, onProgress }: Options) {
  const random = createRandom(seed);
  const sellers = Math.max(FEWEST_SELLERS, Math.round(operations / OPERATIONS_PER_SELLER));
  const world = await openWorld(context, sellers);

  try {
    await issueCoupon(world.context, {
      ...{ code: CAMPAIGN_CODE, name: 'Mô phỏng', kind: 'percent', value: 15 },
      ...{ max_discount: 60_000, total_limit: Math.ceil(operations / 40) },
    });

    await openAgency(world);

    for (let done = 0; done < operations; done += AT_ONCE) {
      const round = Array.from({ length: Math.min(AT_ONCE, operations - done) }, async () => {
        const operation = random.weighted(MIX);
        await operation(world, random.pick(world.sellers), createRandom(random.int(0, 2 ** 30)));
      });
      const runsJobs = (done / AT_ONCE) % ROUNDS_BETWEEN_JOBS === 0;
      await Promise.all([...round, runsJobs && runJobs(world)]);
      world.clock.time += random.int(1, 10) * MINUTE_MS;
      onProgress?.(done + round.length);
    }

    await settle(world);
    return { ...(await audit(world)), sellers, events: Object.fromEntries(world.events) };
  } finally {
    await world.payments.close();
  }
}
