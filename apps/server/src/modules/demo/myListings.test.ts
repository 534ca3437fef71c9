import { DAY_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { fillMyListings } from './myListings';

const server = await startTestServer();

test('the regular login gets a listing in every state, with figures and a history', async () => {
  const regular = await server.signUp();
  const aged = (days) => ({ published_at: new Date(server.context.now() - days * DAY_MS) });
  const listingIds = await server.publish(aged(35), ...Array(30).fill(aged(20)), {
    user_id: regular.id,
  });

  await fillMyListings(server.context, {
    regularId: regular.id,
    moderatorId: regular.id,
    listingIds,
  });

  expect(await server.ok('getMyListingCounts', {}, regular)).toEqual({
    active: 1,
    waiting: 1,
    rejected: 1,
    expired: 1,
    hidden: 2,
    deleted: 1,
  });
  const { items } = await server.ok('getMyListings', {}, regular);
  expect(items.filter(({ figures }) => figures.views === 0)).toEqual([]);
});
