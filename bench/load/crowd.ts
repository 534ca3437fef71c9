import { setTimeout as sleep } from 'node:timers/promises';
import { calls } from '@chophien/api/contract';
import { SECOND_MS } from '@chophien/domain';
import { type Customer, createCustomer, type Send } from '../support/customer';
import { post, promote, topUp } from '../support/errands';
import type { Market } from '../support/market';
import { megabytesOf } from '../support/usage';
import type { Addresses } from './addresses';

/** Of a hundred steps. */
export const MIX = [
  ['Home', 10],
  ['Browse', 25],
  ['Search', 15],
  ['Suggestions', 15],
  ['Listing', 27],
  ['Post', 4],
  ['Pay', 4],
] as const;

type Step = (typeof MIX)[number][0];

const PHOTO_WIDTH = 1280;
const LISTING_LINK = /(?<=href=")\/tin\/[\w-]+/g;

/** What one user can do next. A listing is one from the last list that they saw. */
function stepsOf(customer: Customer, { providers }: Market, addresses: Addresses) {
  const { open, ask, random } = customer;
  const payment = { payments: providers.payments, delivery: 'now' } as const;
  let links: string[] = [];
  let unpromoted: number | undefined;

  async function openList(path: string) {
    links = (await open(path)).match(LISTING_LINK) ?? links;
  }

  const steps: Record<Step, () => Promise<unknown>> = {
    Home: () => openList('/'),
    Browse: () => openList(addresses.browse(random)),
    Search: () => openList(addresses.search(random)),
    Suggestions: () => ask(calls.getSuggestions, { q: addresses.typed(random) }),
    Listing: () => open(random.pick(links)),
    async Post() {
      const { id, state } = await post(customer, PHOTO_WIDTH);
      if (state === 'active') unpromoted = id;
    },
    async Pay() {
      const listingId = unpromoted;
      unpromoted = undefined;
      if (listingId) return promote(customer, payment, listingId);
      const { status } = await ask(calls.getDeposit, { id: await topUp(customer, payment) });
      if (status !== 'paid') throw new Error(`A top-up that was paid is ${status}`);
    },
  };

  return () => {
    const drawn = random.weighted(MIX);
    const name = drawn === 'Listing' && links.length === 0 ? 'Browse' : drawn;
    return { name, take: steps[name] };
  };
}

export interface CrowdOptions {
  users: number;
  seconds: number;
  /** The mean, in seconds. */
  pause: number;
  seed: number;
}

/** Each user takes a step, waits for its answer, pauses, and takes another. */
export async function runCrowd(
  market: Market,
  serverPid: number,
  addresses: Addresses,
  { users, seconds, pause, seed }: CrowdOptions,
) {
  const statuses: number[] = [];
  const timings: { name: Step; ms: number }[] = [];
  const failures: string[] = [];
  const send: Send = async (attempt) => {
    const answer = await attempt();
    statuses.push(answer.status);
    return answer;
  };

  const customers: Customer[] = [];
  while (customers.length < users) customers.push(await createCustomer(market, send, seed));

  const megabytes: number[] = [];
  const sampling = setInterval(() => megabytes.push(megabytesOf(serverPid, 'VmRSS')), SECOND_MS);
  const started = performance.now();
  const end = started + seconds * SECOND_MS;

  async function visit(customer: Customer) {
    const nextStep = stepsOf(customer, market, addresses);
    for (;;) {
      const wait = customer.random.between(0, 2 * pause * SECOND_MS);
      if (performance.now() + wait >= end) return;
      await sleep(wait);

      const { name, take } = nextStep();
      const began = performance.now();
      await take().catch((error: unknown) => failures.push(`${name}: ${error}`));
      timings.push({ name, ms: performance.now() - began });
    }
  }
  await Promise.all(customers.map(visit));
  clearInterval(sampling);

  const elapsed = Math.max(seconds, (performance.now() - started) / SECOND_MS);
  return { statuses, timings, failures, megabytes, elapsed };
}

export type CrowdResult = Awaited<ReturnType<typeof runCrowd>>;
