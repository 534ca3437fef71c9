import { SUBCATEGORY } from '@chophien/domain/catalog';
import { expect, test } from 'vitest';
import { PLACE, samplePosting, startTestServer } from '../../testing';

const server = await startTestServer();

test('of parallel edits one is saved, and only that one may be repeated', async () => {
  const seller = await server.signUp();
  const posting = { ...samplePosting(SUBCATEGORY.repair), price: 100_000 };
  const { id } = await server.ok('createListing', posting, seller);
  const save = (price) =>
    server.call('updateListing', { ...posting, id, version: 1, price }, seller);
  const opened = () => server.ok('getListingToEdit', { id }, seller);

  const answers = await Promise.all([110_000, 120_000, 130_000].map(save));
  expect(answers.map(({ body }) => body.code).sort()).toEqual([
    'edit_conflict',
    'edit_conflict',
    undefined,
  ]);

  expect((await save((await opened()).price)).status).toBe(200);
  expect((await opened()).version).toBe(2);
});

test('a street that is proposed several times at once gets one id', async () => {
  const seller = await server.signUp();
  const answers = await Promise.all(
    ['Bùi Văn Ba', 'bui van ba', 'Đường BÙI VĂN BA'].map((name) =>
      server.ok('proposeStreet', { district_id: PLACE.quan7, name }, seller),
    ),
  );
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
});
