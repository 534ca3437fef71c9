import { CONSENT_VERSION, DAY_MS, HOUR_MS } from '@chophien/domain';
import sharp from 'sharp';
import type { Context } from '../../platform/context';
import { consents, otherPhones, readUser, startSession, updateUser } from '../account';
import { storeAvatar } from '../photo';
import type { Demo } from './demo';

const PORTRAIT = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
  <rect width="256" height="256" fill="#cfe6ee"/>
  <ellipse cx="128" cy="262" rx="92" ry="82" fill="#0a6b5a"/>
  <circle cx="128" cy="122" r="50" fill="#f1c7a0"/>
  <path d="M128 28 214 104H42Z" fill="#e9c46a"/>
  <g fill="#3d2a00"><circle cx="110" cy="124" r="5"/><circle cx="146" cy="124" r="5"/></g>
  <path d="M112 144q16 14 32 0" fill="none" stroke="#3d2a00" stroke-width="4" stroke-linecap="round"/>
</svg>`;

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
  const portrait = await sharp(Buffer.from(PORTRAIT)).png().toBuffer();
  await updateUser(context, regularId, {
    avatar_id: (await storeAvatar(context, regularId, portrait)).id,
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
