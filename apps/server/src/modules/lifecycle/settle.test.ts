import { DAY_MS, FREE_QUOTA, SERVICE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sampleListing } from '../../testing/listings';
import { findListing } from '../listing';
import { startPeriod } from '../promotion';
import {
  actOnListing,
  decideListing,
  extendTerm,
  hideListingsOf,
  restoreListingsOf,
  settleQuota,
  statusOf,
  submitListing,
} from '.';

const server = await startTestServer();
const { context } = server;

const statuses = (...ids) =>
  Promise.all(ids.map(async (id) => statusOf(await findListing(context, id), context.now())));

function submit(user_id, changes) {
  const listing = { ...sampleListing(user_id, context.now()), ...changes };
  return submitListing(context, listing, { actorId: user_id, beyondQuota: true });
}

async function cover(userId, listingId, days) {
  await startPeriod(context, { listingId, serviceId: SERVICE.ordinary, days });
  await settleQuota(context, userId);
}

test('a paid listing frees its place, and is the one that gives way when its days end', async () => {
  const { id: user_id } = await server.signUp();
  const [oldest, next] = await server.publish(...Array(FREE_QUOTA).fill({ user_id }));
  const { id: extra } = await submit(user_id, { title: 'Chiếc thứ mười một' });
  expect(await statuses(extra)).toEqual(['unpaid']);

  await cover(user_id, oldest, 2);
  expect(await statuses(oldest, extra)).toEqual(['active', 'active']);

  server.advance(2 * DAY_MS);
  await settleQuota(context, user_id);
  expect(await statuses(oldest, next, extra)).toEqual(['unpaid', 'active', 'active']);
  expect((await server.ok('searchListings')).total).toBe(FREE_QUOTA);
});

test('a longer term brings an expired listing back at its old place', async () => {
  const { id: user_id } = await server.signUp();
  const [id] = await server.publish({ user_id });
  const { pushed_at } = await findListing(context, id);

  server.advance(31 * DAY_MS);
  const row = await extendTerm(context, id, context.now() + DAY_MS);
  expect(row).toMatchObject({ state: 'active', pushed_at });
  expect((await server.ok('searchListings')).total).toBe(1);
});

test('a suspension hides all, an approval included, and its end restores only what it hid', async () => {
  const { id: user_id } = await server.signUp();
  const [live, sold] = await server.publish({ user_id }, { user_id });
  const { id: flagged } = await submit(user_id, { title: 'Bán pháo nổ và súng hơi' });
  await actOnListing(context, sold, 'mark_sold', user_id);

  await hideListingsOf(context, user_id);
  await decideListing(context, flagged, { approve: true, staffId: user_id });
  expect(await statuses(live, sold, flagged)).toEqual(['suspended', 'sold', 'suspended']);
  expect((await server.ok('searchListings')).total).toBe(0);

  await restoreListingsOf(context, user_id);
  expect(await statuses(live, sold, flagged)).toEqual(['active', 'sold', 'active']);
});

test('the import account has no quota', async () => {
  const [id] = await server.publish(...Array(FREE_QUOTA + 1).fill({}));
  await settleQuota(context, (await findListing(context, id)).user_id);
  expect((await server.ok('searchListings')).total).toBe(FREE_QUOTA + 1);
});
