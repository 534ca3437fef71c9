import { and, eq, isNotNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { type UserRow, users } from './tables';

export async function isSuspended({ db }: Context, id: number): Promise<boolean> {
  return (await db().$count(users, and(eq(users.id, id), isNotNull(users.suspended_at)))) > 0;
}

/** Call it only once a factor is proved, since the reason is for the account's owner alone. */
export function refuseIfSuspended(
  { settings }: Context,
  { suspended_at, suspension_reason }: UserRow,
): void {
  if (!suspended_at) return;
  throw brokenRule(
    'account_suspended',
    `Tài khoản này đã bị khóa với lý do: “${suspension_reason}”. Nếu cần hỗ trợ, bạn hãy gọi ${settings.supportPhone} hoặc viết thư tới ${settings.helpEmail}.`,
  );
}
