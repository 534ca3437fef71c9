import {
  APPLICATION_STATUS,
  APPLY_FAILURE_CODE,
  CATEGORY,
  CV_STATUS,
  DAY_MS,
  MESSAGES,
  type NewApplication,
  OWN_JOB_REFUSAL,
  type OwnApplication,
  PATH,
  type SeekerProfile,
} from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found, invalidInput } from '../../platform/http/apiError';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { type UserRow, users, withUser } from '../account';
import { colleagueIdsOf } from '../business';
import { findPublicListing, type ListingRow, stateOf } from '../listing';
import { notify } from '../notification';
import { presentOwnApplication } from './ownApplications';
import { assertProfileFits, cityNameOf, findSeekerProfile, saveSeekerProfile } from './profiles';
import { applications, appliedJobs } from './tables';

const APPLICATIONS_PER_USER: RateLimit = {
  name: 'applications',
  max: 50,
  windowMs: DAY_MS,
  reason: 'Bạn đã ứng tuyển rất nhiều việc trong hôm nay.',
};

async function isImported({ db }: Context, job: ListingRow): Promise<boolean> {
  const [poster] = await db()
    .select({ system_name: users.system_name })
    .from(users)
    .where(eq(users.id, job.user_id));
  return Boolean(poster?.system_name);
}

async function findOpenJob(context: Context, id: number, userId: number): Promise<ListingRow> {
  const job = found(await findPublicListing(context, id));
  if (job.category_id !== CATEGORY.job) {
    throw brokenRule(APPLY_FAILURE_CODE.notAJob, 'Tin này không phải là tin tuyển dụng.');
  }
  if (stateOf(job, context.now()) !== 'active') {
    throw brokenRule(APPLY_FAILURE_CODE.expired, MESSAGES.expiredListing);
  }
  if ((await colleagueIdsOf(context, userId)).includes(job.user_id)) {
    throw brokenRule(APPLY_FAILURE_CODE.ownJob, OWN_JOB_REFUSAL);
  }
  if (await isImported(context, job)) {
    throw brokenRule(
      APPLY_FAILURE_CODE.noRecruiter,
      'Tin này không nhận hồ sơ trực tuyến. Bạn hãy liên hệ theo thông tin trong tin.',
    );
  }
  return job;
}

async function claimJob({ db }: Context, user_id: number, listing_id: number): Promise<void> {
  const claimed = await db()
    .insert(appliedJobs)
    .values({ user_id, listing_id })
    .onConflictDoNothing()
    .returning();
  if (claimed.length > 0) return;
  throw brokenRule(APPLY_FAILURE_CODE.alreadyApplied, 'Bạn đã ứng tuyển công việc này rồi.');
}

async function profileToSend(
  context: Context,
  user: UserRow,
  { cv_status, profile, save_profile }: NewApplication,
): Promise<SeekerProfile> {
  if (cv_status === CV_STATUS.saved) {
    const saved = await findSeekerProfile(context, user.id);
    if (!saved) throw brokenRule(APPLY_FAILURE_CODE.noProfile, 'Bạn chưa có hồ sơ tìm việc.');
    const { is_findable: _findable, updated_at: _updated, ...sent } = saved;
    return sent;
  }

  if (!profile) throw invalidInput({ profile: 'Bạn chưa điền hồ sơ.' });
  await assertProfileFits(context, user, profile, 'profile.');
  if (save_profile) await saveSeekerProfile(context, user.id, profile);
  return { ...profile, location: cityNameOf(profile.city_id) };
}

export function applyToJob(
  context: Context,
  userId: number,
  input: NewApplication,
): Promise<OwnApplication> {
  return withUser(context, userId, async (user) => {
    const job = await findOpenJob(context, input.classified_id, userId);
    await claimJob(context, userId, job.id);
    const profile = await profileToSend(context, user, input);
    await spend(context, APPLICATIONS_PER_USER, userId);

    const now = new Date(context.now());
    const [row] = await context
      .db()
      .insert(applications)
      .values({
        listing_id: job.id,
        user_id: userId,
        profile,
        cv_status: input.cv_status,
        note: input.note,
        status: APPLICATION_STATUS.submitted,
        status_changed_at: now,
        created_at: now,
      })
      .returning();
    const application = found(row);

    // It names nobody, since it outlives the application and the applicant's account.
    await notify(context, {
      user_id: job.user_id,
      kind: 'application',
      title: 'Bạn có hồ sơ ứng tuyển mới',
      body: job.title,
      url: `${PATH.applications}?id=${application.id}`,
    });
    return presentOwnApplication(context, application, job);
  });
}
