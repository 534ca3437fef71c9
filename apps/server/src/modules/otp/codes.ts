import { randomInt } from 'node:crypto';
import { OTP, OTP_FAILURE_CODE, SECOND_MS } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ApiError, brokenRule } from '../../platform/http/apiError';
import type { RequestContext } from '../../platform/http/handler';
import { refund, spend } from '../../platform/rateLimit/rateLimit';
import { keyedHash } from '../../platform/secrets';
import { CHECKS_PER_ADDRESS, RESEND_PAUSE } from './limits';
import type { Claim } from './proofs';
import { otpCodes } from './tables';

const expired = () =>
  brokenRule(
    OTP_FAILURE_CODE.expired,
    'Mã xác thực đã hết hạn hoặc đã được dùng. Bạn hãy lấy mã mới.',
  );

const locked = () =>
  brokenRule(OTP_FAILURE_CODE.locked, `Bạn đã nhập sai ${OTP.maxTries} lần. Bạn hãy lấy mã mới.`);

const wrong = (triesLeft: number) =>
  brokenRule(OTP_FAILURE_CODE.wrong, `Mã xác thực không đúng. Bạn còn ${triesLeft} lần thử.`);

function hashCode({ settings }: Context, { recipient, purpose }: Claim, code: string): string {
  return keyedHash(settings, `${purpose}:${recipient}:${code}`);
}

/** Makes a code, which replaces any earlier one for the same claim. */
export async function issueCode(context: Context, claim: Claim): Promise<string> {
  const code = String(randomInt(10 ** OTP.digits)).padStart(OTP.digits, '0');
  const fresh = {
    code_hash: hashCode(context, claim, code),
    wrong_tries: 0,
    expires_at: new Date(context.now() + OTP.lifetimeSeconds * SECOND_MS),
  };
  await context
    .db()
    .insert(otpCodes)
    .values({ ...claim, ...fresh })
    .onConflictDoUpdate({ target: [otpCodes.recipient, otpCodes.purpose], set: fresh });
  return code;
}

/** Answers the refusal, if any. The row lock makes parallel tries take turns. */
async function tryCode(context: Context, claim: Claim, code: string): Promise<ApiError | null> {
  const { db, now } = context;
  const isClaimed = and(
    eq(otpCodes.recipient, claim.recipient),
    eq(otpCodes.purpose, claim.purpose),
  );
  const [sent] = await db().select().from(otpCodes).where(isClaimed).for('update');
  if (!sent || sent.expires_at.getTime() <= now()) return expired();
  if (sent.wrong_tries >= OTP.maxTries) return locked();

  if (sent.code_hash === hashCode(context, claim, code)) {
    await db().delete(otpCodes).where(isClaimed);
    return null;
  }

  const wrong_tries = sent.wrong_tries + 1;
  await db().update(otpCodes).set({ wrong_tries }).where(isClaimed);
  return wrong_tries < OTP.maxTries ? wrong(OTP.maxTries - wrong_tries) : locked();
}

/** Uses up a right code, or refuses it. Call it outside a transaction. */
export async function redeemCode(
  context: RequestContext,
  claim: Claim,
  code: string,
): Promise<void> {
  await spend(context, CHECKS_PER_ADDRESS, context.address);
  // Thrown only after the commit, or the wrong try would not be counted.
  const refusal = await context.transaction(() => tryCode(context, claim, code));
  if (refusal) throw refusal;

  // The pause guards a stranger's phone against floods, and this one's holder is asking. It ends
  // after the commit: a resend locks the pause and then the code, and the two would deadlock.
  await refund(context, RESEND_PAUSE, claim.recipient);
}
