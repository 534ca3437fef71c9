import { randomUUID } from 'node:crypto';
import { CATEGORY, CV_STATUS, DAY_MS, HOUR_MS, SERVICE } from '@chophien/domain';
import { and, arrayContains, eq, ne, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { readUser } from '../account';
import { colleagueIdsOf, findEmployers } from '../business';
import { isFindable } from '../candidate';
import { listings } from '../listing';
import { publishListings } from '../posting';
import { applications, applyToJob, seekerProfiles } from '../seeker';
import { buy, quote } from '../service';
import type { Demo } from './demo';
import type { Opening } from './jobOpenings';
import { toJob } from './jobs';
import { topUp } from './purchases';

const TOP_UP = 500_000;

const DRIVING = 4;

const COLLEAGUES_OPENING: Opening = {
  title: 'Tài xế giao hàng cho siêu thị và đại lý',
  duties: 'Lái xe tải 1,5 tấn theo tuyến cố định, giao hàng và ký nhận chứng từ.',
  attributes: { job_type: DRIVING, contract_type: 1, experience: 3, education: 1, vacancies: 2 },
  salary: [11, 14],
};

const ago = (context: Context, ms: number) => ({ ...context, now: () => context.now() - ms });

/** A smaller demo, where the recruiter has no jobs, keeps to its number of listings. */
async function hireAsColleague(context: Context, recruiterId: number, colleagueId: number) {
  const db = context.db();
  const isOwnJob = and(eq(listings.user_id, recruiterId), eq(listings.category_id, CATEGORY.job));
  if ((await db.$count(listings, isOwnJob)) === 0) return;

  const { name } = found((await findEmployers(context, [colleagueId])).get(colleagueId));
  const hirer = { user: await readUser(context, colleagueId), name };
  const [id] = await publishListings(context, toJob(COLLEAGUES_OPENING, hirer, 0, context.now()));

  const drivers = await db
    .select({ id: seekerProfiles.user_id })
    .from(seekerProfiles)
    .where(arrayContains(seekerProfiles.job_types, [DRIVING]))
    .orderBy(seekerProfiles.id)
    .limit(2);
  const application = { cv_status: CV_STATUS.saved, save_profile: false, note: '' };
  for (const driver of drivers) {
    await applyToJob(context, driver.id, { ...application, classified_id: found(id) });
  }
}

async function buyContact(context: Context, buyerId: number, candidate_id: number) {
  const basket = { items: [{ service_id: SERVICE.buyCandidate, candidate_id }] };
  const { total } = await quote(context, buyerId, basket, null);
  await buy(context, buyerId, { ...basket, request_id: randomUUID(), expected_total: total });
}

/** The recruiter's colleague hires too, and both have bought contacts, with money left for more. */
export async function fillRecruiting(context: Context, demo: Demo): Promise<void> {
  const { recruiterId, seekerId } = demo;
  const team = await colleagueIdsOf(context, recruiterId);
  const colleagueId = found(team.find((id) => id !== recruiterId));
  await hireAsColleague(ago(context, HOUR_MS / 2), recruiterId, colleagueId);

  const db = context.db();
  const applicants = db.select({ id: applications.user_id }).from(applications);
  const { id, user_id } = seekerProfiles;
  const buyers = [recruiterId, colleagueId, recruiterId];
  const candidates = await db
    .select({ id })
    .from(seekerProfiles)
    .where(and(isFindable(), ne(user_id, seekerId), notInArray(user_id, applicants)))
    .orderBy(id)
    .limit(buyers.length);

  for (const buyerId of team) await topUp(context, buyerId, TOP_UP);
  for (const [index, candidate] of candidates.entries()) {
    const then = ago(context, (buyers.length - index) * DAY_MS);
    await buyContact(then, found(buyers[index]), candidate.id);
  }
}
