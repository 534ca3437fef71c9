import { CATEGORY, DAY_MS, PAGING } from '@chophien/domain';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { createUser, startSession } from '../account';
import { OPENINGS } from './jobOpenings';
import { SEEKER } from './logins';
import { fillSeekers } from './seekers';

const server = await startTestServer();
const { context } = server;

test('the seeker has an application in every status, and the recruiter a second page', async () => {
  const [recruiter, shop] = [await server.signUp(), await server.signUp()];
  const seekerId = await createUser(context, SEEKER);
  const job = ({ id }, attributes) => ({
    user_id: id,
    category_id: CATEGORY.job,
    subcategory_id: CATEGORY.jobDescription,
    attributes,
    published_at: new Date(context.now() - 10 * DAY_MS),
  });
  await server.publish(
    ...OPENINGS.slice(0, 4).map(({ attributes }) => job(recruiter, attributes)),
    job(shop, { job_type: 1 }),
    job(shop, { job_type: 10 }),
  );

  await fillSeekers(context, { recruiterId: recruiter.id, seekerId });

  const seeker = { token: await startSession(context, seekerId) };
  const { items } = await server.ok('getMyApplications', {}, seeker);
  expect(items.map(({ status, read_at }) => [status, read_at !== null])).toEqual([
    ['submitted', false],
    ['submitted', true],
    ['interview', true],
    ['accepted', true],
    ['rejected', true],
  ]);
  const received = await server.ok('getReceivedApplications', {}, recruiter);
  expect(received.total).toBeGreaterThan(PAGING.candidateLimit);
});
