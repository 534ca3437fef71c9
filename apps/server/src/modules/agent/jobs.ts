import { DAY_MS } from '@chophien/domain';
import { lt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { agentInvites } from './tables';

const KEPT_DAYS = 30;

/** An invite holds the phone of someone who may never have used the site. */
export async function forgetOldInvites({ db, now }: Context): Promise<void> {
  await db()
    .delete(agentInvites)
    .where(lt(agentInvites.expires_at, new Date(now() - KEPT_DAYS * DAY_MS)));
}

export const agentJobs = [
  defineJob({ name: 'forget-invites', cron: '25 3 * * *', run: forgetOldInvites }),
];
