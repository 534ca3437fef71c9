import { CONSENT_VERSION, DAY_MS, HOUR_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { consents, otherPhones, readUser, startSession, updateUser } from '../account';
import type { Demo } from './demo';

const OTHER_DEVICES = [
  {
    userAgent:
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64) coc_coc_browser/130.0 Chrome/124.0 Safari/537.36',
    idleMs: 5 * HOUR_MS,
  },
  {
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Mobile/15E148 Zalo iOS/600',
    idleMs: 3 * DAY_MS,
  },
];

/** The second factor stays off, so that the demo's password is enough to log in. */
export async function fillProfile(
  context: Context,
  { regularId, newcomerId }: Demo,
): Promise<void> {
  await updateUser(context, regularId, {
    email: 'minh.an@example.com',
    description:
      'Mình bán lại đồ dùng gia đình và xe đã qua sử dụng. Bạn cứ nhắn tin để hẹn xem hàng, mình trả lời trong ngày.',
  });
  await context.db().insert(otherPhones).values({ user_id: regularId, phone: '0900000011' });

  for (const { userAgent, idleMs } of OTHER_DEVICES) {
    await startSession({ ...context, userAgent, now: () => context.now() - idleMs }, regularId);
  }
  for (const user_id of [regularId, newcomerId]) {
    const { created_at } = await readUser(context, user_id);
    await context
      .db()
      .insert(consents)
      .values({ user_id, version: CONSENT_VERSION, accepted_at: created_at });
  }
}
