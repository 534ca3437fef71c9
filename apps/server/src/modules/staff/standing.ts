import { ADMIN_PATH, maySuspend, PATH, ROLE_NAME, type Role } from '@chophien/domain';
import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, forbidden } from '../../platform/http/apiError';
import { endSessionsOf, lockUser, revokeGrants, type UserRow, updateUser, users } from '../account';
import { pauseAgentLinks } from '../agent';
import { hideListingsOf, restoreListingsOf } from '../lifecycle';
import { notify } from '../notification';
import { readPerson } from './userDetail';

export const STANDING_FAILURE_CODE = {
  lastAdministrator: 'last_administrator',
  unchanged: 'unchanged',
  suspended: 'account_suspended',
} as const;

/** Roles and suspensions change one at a time, so that two administrators cannot remove each other. */
function withStanding(context: Context, id: number, work: (user: UserRow) => Promise<void>) {
  return context.transaction(async () => {
    await context.db().execute(sql`select pg_advisory_xact_lock(hashtext('standing'))`);
    await lockUser(context, id);
    await work(await readPerson(context, id));
  });
}

/** The actor as they are now: they may have lost their rights while they waited for the lock. */
async function readActor(context: Context, id: number): Promise<UserRow> {
  const actor = await readPerson(context, id);
  if (actor.suspended_at) throw forbidden();
  return actor;
}

async function keepAnAdministrator({ db }: Context, leaving: UserRow): Promise<void> {
  if (leaving.role !== 'administrator') return;
  const isAnother = and(
    eq(users.role, 'administrator'),
    isNull(users.suspended_at),
    ne(users.id, leaving.id),
  );
  if ((await db().$count(users, isAnother)) > 0) return;
  throw brokenRule(
    STANDING_FAILURE_CODE.lastAdministrator,
    'Đây là quản trị viên duy nhất. Bạn hãy cấp vai trò này cho người khác trước.',
  );
}

/** `actorId` is null for the command line. */
export function changeRole(context: Context, actorId: number | null, id: number, role: Role) {
  return withStanding(context, id, async (user) => {
    if (actorId && (await readActor(context, actorId)).role !== 'administrator') throw forbidden();
    if (user.role === role)
      throw brokenRule(STANDING_FAILURE_CODE.unchanged, 'Tài khoản đã có vai trò này.');
    if (user.suspended_at && role !== 'user') {
      throw brokenRule(
        STANDING_FAILURE_CODE.suspended,
        'Bạn cần mở khóa tài khoản trước khi cấp vai trò.',
      );
    }
    await keepAnAdministrator(context, user);
    await updateUser(context, id, { role });
    await notify(context, {
      user_id: id,
      kind: 'account',
      title: 'Vai trò của bạn đã thay đổi',
      body: `Vai trò hiện nay của bạn là ${ROLE_NAME[role].toLowerCase()}.`,
      url: role === 'user' ? PATH.account : ADMIN_PATH.overview,
    });
  });
}

export function suspend(context: Context, actorId: number, id: number, reason: string) {
  return withStanding(context, id, async (user) => {
    if (!maySuspend(await readActor(context, actorId), user)) throw forbidden();
    if (user.suspended_at)
      throw brokenRule(STANDING_FAILURE_CODE.unchanged, 'Tài khoản này đã bị khóa từ trước.');

    await updateUser(context, id, {
      suspended_at: new Date(context.now()),
      suspension_reason: reason,
    });
    await endSessionsOf(context, id);
    await revokeGrants(context, id);
    await hideListingsOf(context, id);
    await pauseAgentLinks(context, id);
    await notify(context, {
      user_id: id,
      kind: 'account',
      title: 'Tài khoản của bạn đã bị khóa',
      body: `Lý do: ${reason}`,
      url: PATH.contact,
    });
  });
}

export function reinstate(context: Context, actorId: number, id: number) {
  return withStanding(context, id, async (user) => {
    if (!maySuspend(await readActor(context, actorId), user)) throw forbidden();
    if (!user.suspended_at)
      throw brokenRule(STANDING_FAILURE_CODE.unchanged, 'Tài khoản này không bị khóa.');

    await updateUser(context, id, { suspended_at: null, suspension_reason: null });
    await restoreListingsOf(context, id);
    await notify(context, {
      user_id: id,
      kind: 'account',
      title: 'Tài khoản của bạn đã được mở khóa',
      body: 'Bạn có thể đăng nhập và đăng tin như trước.',
      url: PATH.myListings,
    });
  });
}
