import { CATEGORY, DAY_MS, HOUR_MS } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { listingDays } from '../tracking';

const server = await startTestServer();

test('figures fall on days in Vietnam, and a day is counted to its end', async () => {
  const staff = await server.signUpStaff('moderator');
  const read = () => server.ok('getSiteOverview', {}, staff);
  const at = (time) => ({ category_id: CATEGORY.motorbike, published_at: new Date(time) });
  const [listing_id] = await server.publish(at('2026-03-01T16:59:00Z'), at('2026-03-01T17:00:00Z'));
  await server.context
    .db()
    .insert(listingDays)
    .values({ listing_id, day: '2026-03-02', views: 9, calls: 2, chats: 1 });

  const first = await read();
  expect(first).toMatchObject({ live_listings: 2, categories: [{ name: 'Xe máy', total: 2 }] });
  expect(first.days).toHaveLength(30);
  expect(first.days.slice(-2)).toEqual([
    { day: '2026-03-01', listings: 1, users: 0, views: 0, contacts: 0 },
    { day: '2026-03-02', listings: 1, users: 1, views: 9, contacts: 3 },
  ]);

  await server.publish({});
  expect((await read()).days).toEqual(first.days);

  server.advance(2 * DAY_MS + HOUR_MS);
  expect((await read()).days.slice(-4).map(({ listings }) => listings)).toEqual([1, 2, 0, 0]);
});

test('only an administrator is told of waiting transfers', async () => {
  const queues = { reviews: 0, reports: 0, streets: 0, feedback: 0, businesses: 0, agents: 0 };
  expect(await server.ok('getWaitingWork', {}, await server.signUpStaff('moderator'))).toEqual(
    queues,
  );
  expect(await server.ok('getWaitingWork', {}, await server.signUpStaff())).toEqual({
    ...queues,
    transfers: 0,
  });
});
