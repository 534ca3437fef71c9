import { DAY_MS, MINUTE_MS, TOKEN_IDLE_DAYS } from '@chophien/domain';
import { and, eq, gt, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Caller } from '../../platform/http/handler';
import { hashToken, randomToken } from '../../platform/secrets';
import { toSelf } from './people';
import { sessions, users } from './tables';

/** Use is recorded at most this often, so that reading does not mean writing. */
const TOUCH_INTERVAL_MS = MINUTE_MS;

const idleLimit = (now: number) => new Date(now - TOKEN_IDLE_DAYS * DAY_MS);

/** Answers the token, which is never stored. */
export async function startSession({ db, now }: Context, user_id: number): Promise<string> {
  const token = randomToken();
  const time = new Date(now());
  await db()
    .insert(sessions)
    .values({ token_hash: hashToken(token), user_id, created_at: time, last_used_at: time });
  return token;
}

export async function endSession({ db }: Context, id: number): Promise<void> {
  await db().delete(sessions).where(eq(sessions.id, id));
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
  if (!match || !self) return null;

  const { session } = match;
  if (now() - session.last_used_at.getTime() >= TOUCH_INTERVAL_MS) {
    await db()
      .update(sessions)
      .set({ last_used_at: new Date(now()) })
      .where(eq(sessions.id, session.id));
  }
  return { ...self, session_id: session.id };
}

/** Whether a login has neither ended nor lain idle too long. Asking does not count as use. */
export async function isSessionLive({ db, now }: Context, id: number): Promise<boolean> {
  const isLive = and(eq(sessions.id, id), gt(sessions.last_used_at, idleLimit(now())));
  return (await db().$count(sessions, isLive)) > 0;
}

export async function sweepSessions({ db, now }: Context): Promise<void> {
  await db()
    .delete(sessions)
    .where(lte(sessions.last_used_at, idleLimit(now())));
}
