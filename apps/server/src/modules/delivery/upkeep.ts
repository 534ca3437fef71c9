import { DAY_MS } from '@chophien/domain';
import { lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { defineJob } from '../../platform/jobs';
import { demoMessages, zaloTokens } from './tables';
import { accessToken } from './zaloTokens';

/** Longer than the three months that Zalo gives a refresh token. */
const DEAD_TOKEN_MS = 120 * DAY_MS;

/** An unused refresh token lapses, and only an administrator's consent gives a new one. */
export const renewZaloJob = defineJob({
  name: 'renew-zalo-token',
  cron: '20 4 * * 1',
  async run(context) {
    const { zalo } = context.settings.senders;
    if (zalo) await accessToken(context, zalo);
  },
});

export async function sweepDeliveries({ db, now }: Context): Promise<void> {
  await db()
    .delete(demoMessages)
    .where(lte(demoMessages.sent_at, new Date(now() - DAY_MS)));
  await db()
    .delete(zaloTokens)
    .where(lte(zaloTokens.expires_at, new Date(now() - DEAD_TOKEN_MS)));
}
