import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { hiringSteps } from './testHiring';

const server = await startTestServer();
const { refusalOf } = accountSteps(server);
const steps = hiringSteps(server);

const idsOf = async (user, query) =>
  (await server.ok('getReceivedApplications', query, user)).items.map(({ id }) => id);
const unreadOf = async (user) => (await server.ok('getUnreadApplications', {}, user)).total;

test('applications come ten to a page, newest first', async () => {
  const [recruiter, seeker] = [await steps.person(), await steps.seeker()];
  const ids = [];
  while (ids.length < 11) ids.unshift(await steps.apply(seeker, await steps.postJob(recruiter)));

  expect(await idsOf(recruiter, {})).toEqual(ids.slice(0, 10));
  expect(await server.ok('getReceivedApplications', { offset: 10 }, recruiter)).toMatchObject({
    items: [{ id: ids[10], profile: { full_name: seeker.full_name, phone: seeker.phone } }],
    total: 11,
  });
});

test('filters narrow the team’s applications, and never reach another’s', async () => {
  const [owner, other] = [await steps.company(), await steps.company()];
  const colleague = await steps.colleague(owner);
  const jobs = [];
  for (const poster of [owner, colleague, other]) jobs.push(await steps.postJob(poster));
  const [an, binh] = [await steps.seeker(), await steps.seeker()];
  const invited = await steps.apply(an, jobs[0]);
  const fresh = await steps.apply(binh, jobs[0]);
  const shared = await steps.apply(an, jobs[1]);
  await steps.apply(an, jobs[2]);
  await server.ok('setApplicationStatus', { id: invited, status: 'interview' }, colleague);

  for (const [filter, ids] of [
    [{}, [shared, fresh, invited]],
    [{ classified_id: jobs[0] }, [fresh, invited]],
    [{ recruiter_id: colleague.id }, [shared]],
    [{ status: 'interview' }, [invited]],
    [{ unread: true, recruiter_id: owner.id }, [fresh]],
    [{ classified_id: jobs[2] }, []],
    [{ recruiter_id: other.id }, []],
  ]) {
    expect.soft(await idsOf(owner, filter), JSON.stringify(filter)).toEqual(ids);
  }

  const choicesOf = (filter) => server.ok('getApplicationChoices', filter, owner);
  expect(await choicesOf({})).toMatchObject({
    jobs: [
      { id: jobs[1], total: 1, unread: 1 },
      { id: jobs[0], total: 2, unread: 1 },
    ],
    recruiters: [{ id: colleague.id }, { id: owner.id }],
    statuses: [
      { status: 'submitted', total: 2 },
      { status: 'interview', total: 1 },
    ],
    total: 3,
    unread: 2,
  });
  expect(await choicesOf({ recruiter_id: other.id })).toMatchObject({ jobs: [], total: 0 });
});

test('the first reading lowers the whole team’s count, and the seeker sees it', async () => {
  const [owner, seeker] = [await steps.company(), await steps.seeker()];
  const colleague = await steps.colleague(owner);
  const id = await steps.apply(seeker, await steps.postJob(owner));
  const readAt = async () => (await server.ok('getMyApplications', {}, seeker)).items[0].read_at;
  await server.ok('getReceivedApplication', { id }, owner);
  expect([await unreadOf(owner), await unreadOf(colleague), await readAt()]).toEqual([1, 1, null]);

  const first = new Date(server.context.now()).toISOString();
  await server.ok('markApplicationRead', { id }, colleague);
  server.advance(1000);
  await server.ok('markApplicationRead', { id }, owner);
  expect([await unreadOf(owner), await readAt()]).toEqual([0, first]);
});

test.each([
  ['accepted', 'Chúc mừng, bạn đã trúng tuyển'],
  ['rejected', 'Hồ sơ của bạn chưa phù hợp lần này'],
])('each step tells the seeker once, and %s is final', async (decision, title) => {
  const [recruiter, seeker] = [await steps.company(), await steps.seeker()];
  const id = await steps.apply(seeker, await steps.postJob(recruiter, { is_anonymous: true }));
  const move = (status, user = recruiter) =>
    refusalOf('setApplicationStatus', { id, status }, user);
  expect(await move('accepted', seeker)).toBe('not_found');

  for (const status of ['interview', 'interview', decision]) await move(status);
  for (const status of ['submitted', 'interview', 'accepted', 'rejected']) {
    expect(await move(status)).toBe(status === decision ? undefined : 'status_not_allowed');
  }

  const told = await steps.notificationsOf(seeker);
  expect(told).toMatchObject([
    { title, body: 'Tuyển thợ điện', url: '/jobseeker' },
    { title: 'Bạn được mời phỏng vấn' },
  ]);
  const { items } = await server.ok('getMyApplications', {}, seeker);
  expect(items[0].status).toBe(decision);
  expect(JSON.stringify([told, items])).not.toMatch(/Quốc Bảo|Sen Vàng/);
});
