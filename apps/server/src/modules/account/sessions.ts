import { DAY_MS, MINUTE_MS, TOKEN_IDLE_DAYS } from '@chophien/domain';
import { and, desc, eq, gt, lte, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Caller } from '../../platform/http/handler';
import { hashToken, randomToken } from '../../platform/secrets';
import { describeDevice } from './device';
import { sweepGrants } from './grants';
import { toSelf } from './people';
import { sessions, users } from './tables';

/** Use is recorded at most this often, so that reading does not mean writing. */
const TOUCH_INTERVAL_MS = MINUTE_MS;

const MOST_LISTED = 100;

const idleLimit = (now: number) => new Date(now - TOKEN_IDLE_DAYS * DAY_MS);

/** Answers the token, which is never stored. */
export async function startSession(
  { db, now, userAgent }: Context & { userAgent?: string },
  user_id: number,
): Promise<string> {
  const token = randomToken();
  const time = new Date(now());
  await db()
    .insert(sessions)
    .values({
      token_hash: hashToken(token),
      user_id,
      device: describeDevice(userAgent),
      created_at: time,
      last_used_at: time,
    });
  return token;
}

export async function endSession({ db }: Context, id: number): Promise<void> {
  await db().delete(sessions).where(eq(sessions.id, id));
}

/** Ends all of a user's logins, but for `keptId`. */
export async function endSessionsOf({ db }: Context, userId: number, keptId?: number) {
  const isOther = keptId === undefined ? undefined : ne(sessions.id, keptId);
  await db()
    .delete(sessions)
    .where(and(eq(sessions.user_id, userId), isOther));
}

/** The last used first. */
export async function listSessions({ db, now }: Context, userId: number) {
  const rows = await db()
    .select()
    .from(sessions)
    .where(and(eq(sessions.user_id, userId), gt(sessions.last_used_at, idleLimit(now()))))
    .orderBy(desc(sessions.last_used_at), desc(sessions.id))
    .limit(MOST_LISTED);
  return rows.map(({ id, device, created_at, last_used_at }) => ({
    id,
    device: device ?? 'Thiết bị không xác định',
    created_at: created_at.toISOString(),
    last_used_at: last_used_at.toISOString(),
  }));
}

export async function authenticate(context: Context, token: string): Promise<Caller | null> {
  const { db, now } = context;
  const [match] = await db()
    .select({ session: sessions, user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.user_id))
    .where(
      and(eq(sessions.token_hash, hashToken(token)), gt(sessions.last_used_at, idleLimit(now()))),
    );
  const self = match && toSelf(context, match.user);
  if (!match || !self || match.user.suspended_at) return null;

  const { session } = match;
  if (now() - session.last_used_at.getTime() >= TOUCH_INTERVAL_MS) {
    await db()
      .update(sessions)
      .set({ last_used_at: new Date(now()) })
      .where(eq(sessions.id, session.id));
  }
  return { ...self, session_id: session.id, role: match.user.role };
}

/** Whether a login has neither ended nor lain idle too long. Asking does not count as use. */
export async function isSessionLive({ db, now }: Context, id: number): Promise<boolean> {
  const isLive = and(eq(sessions.id, id), gt(sessions.last_used_at, idleLimit(now())));
  return (await db().$count(sessions, isLive)) > 0;
}

/** Logins that have lain idle, and those that were never finished. */
export async function sweepSessions(context: Context): Promise<void> {
  const { db, now } = context;
  await sweepGrants(context);
  await db()
    .delete(sessions)
    .where(lte(sessions.last_used_at, idleLimit(now())));
}
