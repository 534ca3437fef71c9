import { type ApplicationStatus, CATEGORY, CV_STATUS, DAY_MS, HOUR_MS } from '@chophien/domain';
import { and, eq, isNull, lt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { isLive, listings } from '../listing';
import { markRead, moveApplication } from '../recruiter';
import { applyToJob } from '../seeker';
import type { Demo } from './demo';

/** No application is older. */
const OLDEST_HOURS = 9 * 24;

interface Plan {
  hoursAgo: number;
  fate: 'unread' | 'read' | Exclude<ApplicationStatus, 'submitted'>;
  note?: string;
}

type Sent = Plan & { userId: number; jobId: number };

const FATES: Plan['fate'][] = ['rejected', 'accepted', 'read', 'interview', 'rejected', 'read'];

const NOTES = [
  'Em có thể đến phỏng vấn bất cứ buổi nào trong tuần.',
  '',
  'Nhà tôi cách công ty 10 phút đi xe. Anh chị vui lòng gọi sau 17 giờ.',
  '',
  'Cho em hỏi công ty có đóng bảo hiểm trong thời gian thử việc không ạ?',
];

/** By the job's `job_type`. The recruiter's accounting job is left for the login to apply to. */
const LOGIN_TO_RECRUITER: Record<number, Plan> = {
  2: {
    hoursAgo: 100,
    fate: 'interview',
    note: 'Em đã bán hàng 5 năm và muốn thử sức với khách sỉ.',
  },
  10: { hoursAgo: 3, fate: 'unread', note: 'Em làm được ca sáng, từ thứ Hai đến thứ Bảy.' },
  15: { hoursAgo: 190, fate: 'rejected' },
};

const LOGIN_TO_OTHERS: Plan[] = [
  { hoursAgo: 30, fate: 'read' },
  { hoursAgo: 170, fate: 'accepted' },
];

/** Sales and customer care, as in the login's profile. */
const LOGIN_JOB_TYPES = [1, 10];

async function send(context: Context, { userId, jobId, hoursAgo, fate, note = '' }: Sent) {
  const ago = (hours: number) => ({ ...context, now: () => context.now() - hours * HOUR_MS });
  const { id } = await applyToJob(ago(hoursAgo), userId, {
    classified_id: jobId,
    cv_status: CV_STATUS.saved,
    save_profile: false,
    note,
  });
  if (fate === 'read') await markRead(ago(hoursAgo / 2), id);
  else if (fate !== 'unread') await moveApplication(ago(hoursAgo / 2), id, fate);
}

/** Those of the seekers whose trade the recruiter is hiring for apply, and so does the login. */
export async function fillApplications(
  context: Context,
  { recruiterId, seekerId }: Demo,
  seekers: { id: number; job_type: number }[],
): Promise<void> {
  const rows = await context
    .db()
    .select({ id: listings.id, poster: listings.user_id, attributes: listings.attributes })
    .from(listings)
    .innerJoin(users, eq(users.id, listings.user_id))
    .where(
      and(
        eq(listings.category_id, CATEGORY.job),
        isLive(context.now()),
        lt(listings.published_at, new Date(context.now() - OLDEST_HOURS * HOUR_MS)),
        isNull(users.system_name),
      ),
    )
    .orderBy(listings.id);
  const jobs = rows.map(({ attributes, ...job }) => ({ ...job, type: attributes.job_type ?? 0 }));
  const openings = jobs.filter(({ poster }) => poster === recruiterId);
  const elsewhere = jobs.filter(
    ({ poster, type }) =>
      poster !== recruiterId && poster !== seekerId && LOGIN_JOB_TYPES.includes(type),
  );

  const fromOthers = seekers
    .flatMap(({ id, job_type }) =>
      openings
        .filter(({ type }) => type === job_type)
        .map((job) => ({ userId: id, jobId: job.id })),
    )
    .map((pair, nth, all): Sent => {
      const hoursAgo = Math.ceil((OLDEST_HOURS * (all.length - nth)) / all.length) - 1;
      const isAnswered = hoursAgo * HOUR_MS > 3 * DAY_MS;
      const fate = (isAnswered && FATES[nth % FATES.length]) || 'unread';
      return { ...pair, hoursAgo, fate, note: NOTES[nth % NOTES.length] };
    });
  const fromLogin = [
    ...openings.map((job) => ({ job, plan: LOGIN_TO_RECRUITER[job.type] })),
    ...elsewhere.map((job, nth) => ({ job, plan: LOGIN_TO_OTHERS[nth] })),
  ].flatMap(({ job, plan }) => (plan ? [{ ...plan, userId: seekerId, jobId: job.id }] : []));

  for (const sent of [...fromOthers, ...fromLogin].sort((a, b) => b.hoursAgo - a.hoursAgo)) {
    await send(context, sent);
  }
}
