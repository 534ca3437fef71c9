import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { sellersOn } from '../../testing/sellers';
import { findListing } from '../listing';

const server = await startTestServer();
const { person, post, edit, queue } = sellersOn(server);

const FLAGGED = { title: 'Xe tặng kèm vape', body: 'Xe đi làm hằng ngày, máy êm, giấy tờ đầy đủ.' };
const reason = 'Tin có hàng cấm.';

const reread = ({ id }) => findListing(server.context, id);
const decide = async (name, { id, version }, staff) =>
  (await server.call(name, { id, version, reason }, staff)).body.code;

test('the queue walks the waiting listings, oldest first, and says why each waits', async () => {
  const [seller, staff] = [await person(), await person('moderator')];
  expect(await queue(staff)).toMatchObject({ review: null, total: 0 });

  const first = await post(seller, { ...FLAGGED, is_anonymous: true });
  await post(seller);
  const second = await post(seller, { price: 1 });

  expect(await queue(staff)).toMatchObject({
    ...{ total: 2, ahead: 0, previous_id: null, next_id: second.id },
    review: {
      flags: [{ term: 'vape', field: 'title', start: 12, end: 16 }],
      seller: { id: seller.id, live: 1, rejections: 0 },
    },
  });
  expect(await queue(staff, second.id)).toMatchObject({
    ahead: 1,
    previous_id: first.id,
    next_id: null,
  });
  expect((await server.call('getReviewQueue', { id: second.id + 1 }, staff)).status).toBe(404);
});

test('a rejected listing comes back with its reason once it is fixed', async () => {
  const staff = await person('moderator');
  const row = await post(await person(), FLAGGED);
  await decide('rejectListing', row, staff);
  const fixed = await edit(row, { title: 'Xe còn tốt' });

  expect((await queue(staff)).review).toMatchObject({
    flags: [],
    rejection: reason,
    seller: { rejections: 1 },
  });
  await decide('approveListing', fixed, staff);
  expect((await reread(row)).state).toBe('active');
});

test.each(['approveListing', 'rejectListing'])(
  '%s refuses a version that staff have not read',
  async (name) => {
    const row = await post(await person(), FLAGGED);
    await edit(row, { body: 'Có thêm súng hơi.' });

    expect(await decide(name, row, await person('moderator'))).toBe('edit_conflict');
    expect((await reread(row)).state).toBe('waiting');
  },
);

test('approved words and prices pass in later edits, but the same word in a new sentence does not', async () => {
  const row = await post(await person(), { ...FLAGGED, price: 100_000 });
  await decide('approveListing', row, await person('moderator'));

  const once = await edit(row, { body: 'Xe còn tốt.' });
  const twice = await edit(once, { body: 'Xe còn rất tốt.' });
  expect([once.state, twice.state]).toEqual(['active', 'active']);
  expect((await edit(twice, { body: 'Sỉ vape số lượng lớn.' })).state).toBe('waiting');
});

test('staff add, except, switch off and remove banned words', async () => {
  const [seller, staff] = [await person(), await person('moderator')];
  const stateOf = async (title) => (await post(seller, { title })).state;
  const refusalOf = async (name, input) => (await server.call(name, input, staff)).body.code;

  await server.ok(
    'addBannedWord',
    { term: ' Sim  rác', group: 'other', except: ['', 'chặn sim rác '] },
    staff,
  );
  expect(await stateOf('Bán sim rac')).toBe('waiting');
  expect(await stateOf('Máy chặn sim rác')).toBe('active');
  for (const term of ['SIM RÁC', 'Ma tuý']) {
    expect(await refusalOf('addBannedWord', { term, group: 'other' })).toBe('word_exists');
  }
  expect(await refusalOf('addBannedWord', { term: '...', group: 'other' })).toBe('invalid_input');
  await server.ok('removeBannedWord', { term: 'sim rác' }, staff);
  expect(await stateOf('Bán sim rác')).toBe('active');

  expect(await refusalOf('removeBannedWord', { term: 'súng' })).toBe('starter_word');
  await server.ok('changeBannedWord', { term: 'súng', enabled: false }, staff);
  expect(await stateOf('Có súng')).toBe('active');
  await server.ok('changeBannedWord', { term: 'súng', enabled: true }, staff);
  expect([await stateOf('Có súng'), await stateOf('Súng bắn keo')]).toEqual(['waiting', 'active']);
});
