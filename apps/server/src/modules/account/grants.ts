import { OTP, SECOND_MS } from '@chophien/domain';
import { and, eq, gt, inArray, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { hashToken, randomToken } from '../../platform/secrets';
import { type GrantPurpose, grants } from './tables';

export type Grant = typeof grants.$inferSelect;

/** A grant is found by its token, or by its user where a login stands in for the token. */
type Wanted = { purposes: readonly GrantPurpose[]; subject?: string } & (
  | { token: string; user_id?: number }
  | { token?: undefined; user_id: number }
);

/** Those that lead to a login or a new password. */
const WAYS_IN: GrantPurpose[] = [
  'password_challenge',
  'code_challenge',
  'reset_challenge',
  'reset',
];

function matches({ now }: Context, { token, user_id, purposes, subject }: Wanted) {
  return and(
    token === undefined ? undefined : eq(grants.token_hash, hashToken(token)),
    user_id === undefined ? undefined : eq(grants.user_id, user_id),
    subject === undefined ? undefined : eq(grants.subject, subject),
    inArray(grants.purpose, [...purposes]),
    gt(grants.expires_at, new Date(now())),
  );
}

/** Answers its token, which is never stored. */
export async function issueGrant(
  { db, now }: Context,
  grant: Pick<Grant, 'user_id' | 'purpose' | 'subject'> & { expires_at?: Date },
): Promise<string> {
  const token = randomToken();
  const expires_at = grant.expires_at ?? new Date(now() + OTP.proofLifetimeSeconds * SECOND_MS);
  await db()
    .insert(grants)
    .values({ ...grant, token_hash: hashToken(token), expires_at });
  return token;
}

export async function findGrant(context: Context, wanted: Wanted): Promise<Grant | undefined> {
  const [grant] = await context.db().select().from(grants).where(matches(context, wanted));
  return grant;
}

/** Uses a grant up. Of several callers at once, one gets it. */
export async function takeGrant(context: Context, wanted: Wanted): Promise<Grant | undefined> {
  const [grant] = await context.db().delete(grants).where(matches(context, wanted)).returning();
  return grant;
}

/** Stops every login and reset that is half done, because what it relied on has changed. */
export async function revokeWaysIn(context: Context, user_id: number): Promise<void> {
  await takeGrant(context, { user_id, purposes: WAYS_IN });
}

export async function revokeGrants({ db }: Context, userId: number): Promise<void> {
  await db().delete(grants).where(eq(grants.user_id, userId));
}

export async function sweepGrants({ db, now }: Context): Promise<void> {
  await db()
    .delete(grants)
    .where(lte(grants.expires_at, new Date(now())));
}
