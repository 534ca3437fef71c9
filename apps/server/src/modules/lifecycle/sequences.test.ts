import { CATEGORY, DAY_MS, FREE_QUOTA, OWNER_ACTIONS } from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import { expect, test } from 'vitest';
import { ApiError } from '../../platform/http/apiError';
import { startTestServer } from '../../testing';
import { sampleListing } from '../../testing/listings';
import { startSession } from '../account';
import { contentOf, listings } from '../listing';
import { decideListing, expireListings, pushListing, reviseListing, submitListing } from '.';

const server = await startTestServer();
const { context } = server;

const STEPS = 60;
const ROOTS = [CATEGORY.motorbike, CATEGORY.motorbike, CATEGORY.car];
const BANNED = 'súng hơi';
const ACTIONS = [
  ...OWNER_ACTIONS,
  ...['show', 'refresh', 'undelete', 'post', 'post', 'edit', 'edit'],
  ...['approve', 'approve', 'reject', 'push', 'wait', 'wait', 'job'],
];

const isLive = (row) => row.state === 'active' && row.expires_at > context.now();
const allRows = () => context.db().select().from(listings).orderBy(listings.id);

function performer(random, user_id) {
  const written = () => ({
    title: `Xe số ${random.int(1e5, 1e6)} ${random.chance(0.3) ? BANNED : 'máy êm'}`,
    category_id: random.pick(ROOTS),
  });
  const by = { actorId: user_id, staffId: user_id, beyondQuota: true };

  const others = {
    post: () =>
      submitListing(context, { ...sampleListing(user_id, context.now()), ...written() }, by),
    edit: (row) =>
      reviseListing(
        context,
        row.id,
        { ...contentOf(row), ...written() },
        { ...by, version: row.version },
      ),
    approve: ({ id }) => decideListing(context, id, { ...by, approve: true }),
    reject: ({ id }) => decideListing(context, id, { ...by, approve: false }),
    push: ({ id }) => pushListing(context, id),
    wait: async () => server.advance(random.pick([3, 9]) * DAY_MS),
    job: () => expireListings(context),
  };

  /** Answers whether it was done. */
  return async (action, row) => {
    if (OWNER_ACTIONS.includes(action)) {
      const token = await startSession(context, user_id);
      const { items } = await server.ok('actOnListings', { ids: [row.id], action }, { token });
      return !items[0].failure;
    }
    return others[action](row).then(
      () => true,
      (error) => (error instanceof ApiError ? false : Promise.reject(error)),
    );
  };
}

test.each([1, 2])('sequence %i keeps search, the quota and the order honest', async (seed) => {
  const random = createRandom(seed);
  const { id: user_id } = await server.signUp();
  const aged = (_, index) => ({
    user_id,
    published_at: new Date(context.now() - index * 4 * DAY_MS),
  });
  await server.publish(...Array.from({ length: FREE_QUOTA + 2 }, aged), { user_id }, { user_id });

  const perform = performer(random, user_id);
  const rejected = new Set();
  let rows = await allRows();
  const published = new Set(rows.map(({ id }) => id));
  let moves = 0;

  for (let step = 0; step < STEPS; step++) {
    server.advance(1000);
    const action = random.pick(ACTIONS);
    const away = rows.filter((row) => !isLive(row));
    const target = random.pick(away.length > 0 && random.chance(0.7) ? away : rows);
    const hadExpired = ['active', 'expired'].includes(target.state) && !isLive(target);

    const isDone = await perform(action, target);
    if (isDone) moves += 1;
    if (isDone && action === 'reject') rejected.add(target.id);
    if (isDone && action === 'approve') rejected.delete(target.id);

    const before = rows;
    rows = await allRows();
    const live = rows.filter(isLive);
    const where = `step ${step}: ${action} on ${target.id}`;

    const found = await server.ok('searchListings', { limit: 100 });
    const newestFirst = live.toSorted((a, b) => b.pushed_at - a.pushed_at || b.id - a.id);
    expect([found.total, found.items.map(({ id }) => id)], where).toEqual([
      live.length,
      newestFirst.map(({ id }) => id),
    ]);

    for (const root of ROOTS) {
      const used = live.filter(({ category_id }) => category_id === root);
      expect(used.length, where).toBeLessThanOrEqual(FREE_QUOTA);
    }
    expect(
      live.filter(({ id }) => rejected.has(id)),
      where,
    ).toEqual([]);

    const mayMove = action === 'push' || (action === 'refresh' && hadExpired);
    const movedUp = before.filter(
      ({ id, pushed_at }, index) =>
        published.has(id) && rows[index].pushed_at > pushed_at && !(mayMove && id === target.id),
    );
    expect(movedUp, where).toEqual([]);
    for (const { id } of live) published.add(id);
  }
  expect(moves).toBeGreaterThan(STEPS / 3);
});
