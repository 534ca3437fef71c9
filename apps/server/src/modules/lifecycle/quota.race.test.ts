import { CATEGORY, DAY_MS, FREE_QUOTA } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sampleListing } from '../../testing/listings';
import { contentOf, findListing } from '../listing';
import { actOnListing, reviseListing, submitListing } from '.';

const server = await startTestServer();
const { context } = server;

const TITLES = ['Honda Vision màu đỏ', 'Yamaha Sirius đời cũ', 'Vespa Sprint chính chủ'];

test('posts, shows, renewals, undeletes and moves at once take only the last free place', async () => {
  const { id: user_id } = await server.signUp();
  const three = (change) => server.publish(...Array(3).fill({ user_id, ...change }));
  const act = (action) => (id) => actOnListing(context, id, action, user_id);

  const [hidden, deleted] = [await three(), await three()];
  await Promise.all([...hidden.map(act('hide')), ...deleted.map(act('delete'))]);
  const expired = await three({ published_at: new Date(context.now() - 31 * DAY_MS) });
  const cars = await three({ category_id: CATEGORY.car });
  const carRows = await Promise.all(cars.map((id) => findListing(context, id)));
  await server.publish(...Array(FREE_QUOTA - 1).fill({ user_id }));

  const outcomes = await Promise.allSettled(
    TITLES.flatMap((title, index) => [
      act('show')(hidden[index]),
      act('refresh')(expired[index]),
      act('undelete')(deleted[index]),
      submitListing(
        context,
        { ...sampleListing(user_id, context.now()), title },
        { actorId: user_id },
      ),
      reviseListing(
        context,
        cars[index],
        { ...contentOf(carRows[index]), category_id: CATEGORY.motorbike },
        { actorId: user_id, version: 1 },
      ),
    ]),
  );

  const refusals = outcomes.filter(({ status }) => status === 'rejected');
  expect(new Set(refusals.map(({ reason }) => reason.failure?.code))).toEqual(
    new Set(['quota_exceeded']),
  );
  expect(outcomes.filter(({ value }) => value?.state === 'active')).toHaveLength(1);
  const found = await server.ok('searchListings', { category_id: CATEGORY.motorbike });
  expect(found.total).toBe(FREE_QUOTA);
});

test('of two edits of one version, one is saved and the other is told', async () => {
  const { id: actorId } = await server.signUp();
  const [id] = await server.publish({ user_id: actorId });
  const content = contentOf(await findListing(context, id));

  const outcomes = await Promise.allSettled(
    TITLES.slice(0, 2).map((title) =>
      reviseListing(context, id, { ...content, title }, { actorId, version: 1 }),
    ),
  );
  expect(outcomes.map(({ value, reason }) => value?.version ?? reason.failure.code).sort()).toEqual(
    [2, 'edit_conflict'],
  );
});
