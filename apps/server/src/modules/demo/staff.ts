import { setUserRole, suspendUser } from '@chophien/api/contract';
import { DAY_MS } from '@chophien/domain';
import { createRandom, pickName } from '@chophien/domain/samples';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { recordAction } from '../audit';
import { changeRole, suspend } from '../staff';
import type { Demo } from './demo';

const FIRST_RECENT_PHONE = 900_200_000;

/** Days since each recent account was made. Nobody can log in to them. */
const RECENT_AGES = [26, 22, 22, 19, 15, 15, 15, 12, 9, 8, 8, 6, 4, 4, 4, 3, 1, 1, 0];

const REASON = 'Nhắn tin xin mã xác thực của người bán';

export async function fillStaff(context: Context, demo: Demo): Promise<void> {
  const daysAgo = (days: number) => ({ ...context, now: () => context.now() - days * DAY_MS });

  for (const { actorId, days, ...input } of [
    { actorId: null, days: 40, id: demo.administratorId, role: 'administrator' },
    { actorId: demo.administratorId, days: 38, id: demo.moderatorId, role: 'moderator' },
  ] as const) {
    await changeRole(daysAgo(days), actorId, input.id, input.role);
    await recordAction(daysAgo(days), { actorId, call: setUserRole, input, output: {} });
  }

  const random = createRandom(FIRST_RECENT_PHONE);
  const recent = await context
    .db()
    .insert(users)
    .values(
      RECENT_AGES.map((days, index) => ({
        full_name: pickName(random),
        phone: `0${FIRST_RECENT_PHONE + index}`,
        created_at: new Date(daysAgo(days).now()),
      })),
    )
    .returning({ id: users.id });

  for (const { id } of recent.slice(10, 11)) {
    const actorId = demo.moderatorId;
    await suspend(daysAgo(2), actorId, id, REASON);
    await recordAction(daysAgo(2), {
      actorId,
      call: suspendUser,
      input: { id, reason: REASON },
      output: {},
    });
  }
}
