import {
  APPLICATION_STATUS_LABEL,
  APPLICATION_TRANSITIONS,
  type ApplicationStatus,
  PATH,
  RECRUITING_REFUSAL,
} from '@chophien/domain';
import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { lockUser } from '../account';
import { notify } from '../notification';
import { applications } from '../seeker';
import { readReceived } from './received';

const NEWS: Record<ApplicationStatus, string> = {
  submitted: 'Hồ sơ của bạn đang chờ phản hồi',
  interview: 'Bạn được mời phỏng vấn',
  accepted: 'Chúc mừng, bạn đã trúng tuyển',
  rejected: 'Hồ sơ của bạn chưa phù hợp lần này',
};

/** The first reading is the one that counts. */
export async function markRead({ db, now }: Context, id: number): Promise<void> {
  await db()
    .update(applications)
    .set({ read_at: new Date(now()) })
    .where(and(eq(applications.id, id), isNull(applications.read_at)));
}

/** The status that it already has changes nothing and tells nobody. */
export function moveApplication(context: Context, id: number, status: ApplicationStatus) {
  return context.transaction(async () => {
    const isIt = eq(applications.id, id);
    const [applicant] = await context
      .db()
      .select({ id: applications.user_id })
      .from(applications)
      .where(isIt);
    const user_id = found(applicant).id;
    await lockUser(context, user_id);

    const { status: former, job } = await readReceived(context, id);
    if (former === status) return;
    if (!APPLICATION_TRANSITIONS[former].includes(status)) {
      const [from, to] = [APPLICATION_STATUS_LABEL[former], APPLICATION_STATUS_LABEL[status]];
      const message = `Hồ sơ đang ở trạng thái “${from}” nên không chuyển sang “${to}” được.`;
      throw brokenRule(RECRUITING_REFUSAL.badTransition, message);
    }

    const status_changed_at = new Date(context.now());
    await context.db().update(applications).set({ status, status_changed_at }).where(isIt);
    await markRead(context, id);
    // It names only the job, whose poster may be anonymous.
    await notify(context, {
      user_id,
      kind: 'application',
      title: NEWS[status],
      body: job.title,
      url: PATH.jobseeker,
    });
  });
}
