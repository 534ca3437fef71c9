import { callNames, calls } from '@chophien/api/contract';
import { exampleInput } from '@chophien/api/mocks';
import { USER_TYPE } from '@chophien/domain';
import { expect, test } from 'vitest';
import { jpegFile, startTestServer } from '../../testing';
import { financeSteps, transferOf } from '../agentFinance/testFinance';
import { pushSchedules } from '../pushUp';

const server = await startTestServer();
const steps = financeSteps(server);

const POSTING = {
  category_id: 3901,
  title: 'Sửa quạt tại nhà',
  body: 'Thợ lâu năm, có bảo hành.',
  price: 100_000,
  city_id: 79,
  district_id: 778,
};

const ON_A_LISTING = callNames.filter((name) => calls[name].owns?.kind === 'listing');
const ON_A_SELLER = [
  'getMyListings',
  'getMyListingCounts',
  'getMyListingFilters',
  'getPostingStart',
];

test('an agent posts in its member’s name and quota, and both can then manage the listing', async () => {
  const { agent, first, second } = await steps.team();
  const user_id = first.id;
  const photo = await server.ok('uploadPhoto', { file: await jpegFile(40, 30) }, agent);
  const { id } = await server.ok(
    'createListing',
    { ...POSTING, user_id, images: [photo.id] },
    agent,
  );

  const name = 'Trần Minh Khoa';
  expect(await steps.listing(id)).toMatchObject({
    user_id,
    phone: first.phone,
    contact_name: name,
  });
  const isUsed = async (input) =>
    (await server.ok('getPostingStart', input, agent)).quotas.some(({ used }) => used > 0);
  expect([await isUsed({ user_id }), await isUsed({})]).toEqual([true, false]);
  expect((await server.ok('getMyListings', { user_id }, agent)).items).toMatchObject([{ id }]);

  for (const call of ['getMyListing', 'getListingToEdit']) {
    expect((await server.ok(call, { id }, agent)).member).toEqual({ id: user_id, name });
    expect((await server.ok(call, { id }, first)).member).toBeUndefined();
    expect((await server.call(call, { id }, second)).status).toBe(403);
  }
  expect((await server.ok('getListingHistory', { id }, first)).items).toMatchObject([
    { kind: 'post', actor_name: 'Bùi Hoàng Long' },
  ]);

  const forTheAgent = { ...POSTING, user_id: agent.id };
  expect((await server.call('createListing', forTheAgent, first)).status).toBe(403);
  await server.ok('unlinkFromAgent', {}, first);
  const edit = { ...POSTING, id, version: (await steps.listing(id)).version, images: [photo.id] };
  await server.ok('updateListing', { ...edit, price: 120_000 }, first);
});

const ENDINGS = {
  'the member leaves': (_agent, member) => server.ok('unlinkFromAgent', {}, member),
  'the agent removes it': (agent, { id }) => server.ok('removeMember', { id }, agent),
  'the agent quits': (agent) => server.ok('changeUserType', { type: USER_TYPE.basic }, agent),
  'the member is suspended': async (_agent, { id }) =>
    server.ok('suspendUser', { id, reason: 'Đăng tin lừa đảo' }, await steps.administrator()),
};

test.each(Object.keys(ENDINGS))('all access ends at once when %s', async (ending) => {
  const agent = await steps.agent();
  const member = await steps.member(agent);
  const user_id = member.id;
  const [id] = await server.publish({ user_id });
  await steps.fund(agent, 100_000);
  await server.ok('transferToMembers', transferOf([member, 30_000]), agent);
  await server.ok('savePushSchedule', { id, days: [1], hours: [9] }, agent);

  await ENDINGS[ending](agent, member);

  const tries = [
    ...ON_A_LISTING.map((name) => {
      const { field } = calls[name].owns;
      return [name, { ...exampleInput(name), [field]: field === 'ids' ? [id] : id }];
    }),
    ...ON_A_SELLER.map((name) => [name, { user_id }]),
    ['createListing', { ...POSTING, user_id }],
  ];
  for (const [name, input] of tries) {
    expect.soft((await server.call(name, input, agent)).status, name).toBe(403);
  }
  await server.call('transferToMembers', transferOf([member, 1000]), agent);
  expect((await steps.balances(member)).main).toBe(30_000);
  expect(await server.context.db().$count(pushSchedules)).toBe(0);
});
