import {
  CATEGORY,
  CV_STATUS,
  DAY_MS,
  LISTING_TERM_DAYS,
  MESSAGES,
  REJECTED_APPLICATION_DAYS,
} from '@chophien/domain';
import { SAMPLE_SEEKER_PROFILE } from '@chophien/domain/samples';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { CROWD } from '../../testing/database';
import { getImportAccountId, startSession } from '../account';
import { emptyListings } from '../lifecycle';
import { listings } from '../listing';
import { hiringSteps } from '../recruiter/testHiring';
import { eraseOldApplications } from './jobs';

const server = await startTestServer();
const { context } = server;
const { person, company, colleague, postJob, seeker, apply, outcomesOf } = hiringSteps(server);

const send = (user, classified_id, input = {}) =>
  server.call('applyToJob', { classified_id, cv_status: CV_STATUS.saved, ...input }, user);
const profileOf = ({ phone }, changes) => ({ ...SAMPLE_SEEKER_PROFILE, phone, ...changes });
const savedOf = async (user) => (await server.ok('getSeekerProfile', {}, user)).profile;

test('a profile takes ages from 18 to 60, and only a phone of the account', async () => {
  const user = await person('Lê Thị Ngọc');
  const faultsOf = async (changes) =>
    Object.keys(
      (await server.call('saveSeekerProfile', profileOf(user, changes), user)).body.fields ?? {},
    );

  for (const birth_year of [1965, 2009])
    expect(await faultsOf({ birth_year })).toEqual(['birth_year']);
  expect(await faultsOf({ phone: '0987000111' })).toEqual(['phone']);
  expect(await savedOf(user)).toBeNull();

  for (const birth_year of [1966, 2008]) expect(await faultsOf({ birth_year })).toEqual([]);
  expect(await savedOf(user)).toMatchObject({ birth_year: 2008, is_findable: false });
});

test('an application keeps the profile as it was sent', async () => {
  const [recruiter, user] = [await person('Bảo'), await seeker()];
  const id = await apply(user, await postJob(recruiter));
  await server.ok('deleteSeekerProfile', {}, user);

  const { profile } = await server.ok('getReceivedApplication', { id }, recruiter);
  expect(profile).toEqual(profileOf(user));
  expect((await send(user, await postJob(recruiter))).body.code).toBe('no_profile');
});

test('a fresh profile replaces the saved one only when asked, and leaves it findable', async () => {
  const [recruiter, user] = [await person('Bảo'), await seeker()];
  const fresh = { cv_status: CV_STATUS.fresh, profile: profileOf(user, { title: 'Thợ điện' }) };

  expect((await send(user, await postJob(recruiter), fresh)).body.profile.title).toBe('Thợ điện');
  expect((await savedOf(user)).title).toBe(SAMPLE_SEEKER_PROFILE.title);

  await send(user, await postJob(recruiter), { ...fresh, save_profile: true });
  expect(await savedOf(user)).toMatchObject({ title: 'Thợ điện', is_findable: true });
});

test('of many applications to one job at once, one is kept, and a refused one does not count', async () => {
  const [recruiter, user] = [await person('Bảo'), await seeker()];
  const job = await postJob(recruiter);
  expect((await send(user, job, { cv_status: CV_STATUS.fresh })).status).toBe(400);

  const outcomes = await outcomesOf(Array.from({ length: CROWD }, () => send(user, job)));
  expect(outcomes).toEqual([...Array(CROWD - 1).fill('already_applied'), 'ok']);
  expect((await server.ok('getMyApplications', {}, user)).total).toBe(1);
});

test('nobody applies to an own, a colleague’s, an imported or an expired job, or to goods', async () => {
  const owner = await company();
  const user = await colleague(owner);
  await server.ok('saveSeekerProfile', profileOf(user), user);
  const published_at = new Date(context.now() - (LISTING_TERM_DAYS + 1) * DAY_MS);
  const expired = await postJob(await person('Bảo'), { published_at });
  const [goods] = await server.publish({});
  const imported = await postJob({ id: await getImportAccountId(context) });

  const codes = [];
  for (const id of [await postJob(user), await postJob(owner), imported, goods]) {
    codes.push((await send(user, id)).body.code);
  }
  expect(codes).toEqual(['own_job', 'own_job', 'no_recruiter', 'not_a_job']);
  expect((await send(user, expired)).body.message).toBe(MESSAGES.expiredListing);
});

test('a rejected application is erased after 30 days, and its job stays applied to', async () => {
  const [recruiter, user] = [await person('Bảo'), await seeker()];
  const [classified_id, other] = [await postJob(recruiter), await postJob(recruiter)];
  const [id, kept] = [await apply(user, classified_id), await apply(user, other)];
  await server.ok('setApplicationStatus', { id, status: 'rejected' }, recruiter);

  async function leftAfter(ms) {
    server.advance(ms);
    await eraseOldApplications(context);
    user.token = await startSession(context, user.id);
    return (await server.ok('getMyApplications', {}, user)).items.map((item) => item.id);
  }
  expect(await leftAfter(REJECTED_APPLICATION_DAYS * DAY_MS - 1)).toEqual([kept, id]);
  expect(await leftAfter(1)).toEqual([kept]);
  expect(await server.ok('checkRecruiterRead', { classified_id }, user)).toMatchObject({
    applied: true,
    status: 'rejected',
  });
});

test('an application follows its job into another category, and goes when the job is emptied', async () => {
  const [recruiter, user] = [await person('Bảo'), await seeker()];
  const job = await postJob(recruiter);
  await apply(user, job);
  const received = async () => {
    await eraseOldApplications(context);
    return (await server.ok('getReceivedApplications', {}, recruiter)).total;
  };

  const isIt = eq(listings.id, job);
  await context.db().update(listings).set({ category_id: CATEGORY.motorbike }).where(isIt);
  expect(await received()).toBe(1);
  await context.transaction(() => emptyListings(context, isIt));
  expect(await received()).toBe(0);
});
