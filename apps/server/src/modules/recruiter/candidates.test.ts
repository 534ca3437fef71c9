import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { accountSteps } from '../../testing/accounts';
import { hiringSteps } from './testHiring';

const server = await startTestServer();
const { refusalOf } = accountSteps(server);
const steps = hiringSteps(server);

const REVEALING = {
  full_name: 'Kiều Diễm Quỳnh',
  title: 'Kế toán Diễm Quỳnh',
  description: 'Em tên Quỳnh, thạo Excel. Gọi 0987 654 321 hoặc thư về ketoan98@gmail.com.',
  work_history: '2022: thủ quỹ. Zalo: meocon98',
};

const idsOf = async (user, search) =>
  (await server.ok('searchCandidates', search, user)).items.map(({ id }) => id);

test('no answer and no search word gives away a name or a contact', async () => {
  const [recruiter, seeker] = [await steps.company(), await steps.seeker(REVEALING)];
  const id = seeker.candidate_id;
  const order = await steps.contactOrder(recruiter, seeker);
  const unpaid = await server.ok('buyBasket', order, recruiter);
  expect(unpaid.status).toBe('open');

  const answers = JSON.stringify([
    unpaid,
    await server.ok('quoteBasket', order, recruiter),
    await server.ok('getCandidate', { id }, recruiter),
    await server.ok('searchCandidates', {}, recruiter),
    await server.ok('getCandidatePurchases', {}, recruiter),
    await server.ok('exportPersonalData', {}, recruiter),
  ]);
  expect(answers).toContain('thạo Excel');
  const secrets = ['Kiều', 'Diễm', 'Quỳnh', '0987 654', 'ketoan98', 'meocon98', seeker.phone];
  for (const q of secrets) {
    expect.soft(answers).not.toContain(q);
    expect.soft(await idsOf(recruiter, { q }), q).toEqual([]);
  }
  expect(await idsOf(recruiter, { q: 'ke toan EXCEL' })).toEqual([id]);
});

test('search has the findable profiles of others, by every filter', async () => {
  const recruiter = await steps.seeker();
  const seller = await steps.seeker();
  const changes = { job_types: [4], city_id: 1, experience: 1, readiness: 2 };
  const driver = await steps.seeker(changes);
  const hidden = await steps.seeker({ ...changes, is_findable: false });
  const suspended = await steps.seeker(changes);
  const suspension = { id: suspended.id, reason: 'Hồ sơ giả mạo' };
  await server.ok('suspendUser', suspension, await server.signUpStaff());

  expect(await idsOf(recruiter, {})).toEqual([driver.candidate_id, seller.candidate_id]);
  for (const filter of [{ job_type: 4 }, { city_id: 1 }, { experience: 1 }, { readiness: 2 }]) {
    expect(await idsOf(recruiter, filter)).toEqual([driver.candidate_id]);
  }
  expect(await idsOf(recruiter, { job_type: 4, city_id: 79 })).toEqual([]);
  for (const { candidate_id: id } of [hidden, suspended]) {
    expect(await refusalOf('getCandidate', { id }, recruiter)).toBe('not_found');
  }
});
