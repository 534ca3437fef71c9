import { OTP, OTP_TYPE, type OtpSent, type OtpType, SECOND_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { RequestContext } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import { canSend, sendCode } from '../delivery';
import { issueCode } from './codes';
import { PAID_SENDS_PER_DAY, RESEND_PAUSE, SENDS_PER_ADDRESS, SENDS_PER_RECIPIENT } from './limits';
import type { Claim } from './proofs';

export function assertCanSend({ settings }: Context, type: OtpType): void {
  if (canSend(settings, type)) return;
  throw brokenRule(
    'otp_unavailable',
    `Hiện chưa thể gửi mã xác thực. Bạn hãy gọi ${settings.supportPhone} để được hỗ trợ.`,
  );
}

/** Makes a secret that is about to be sent, if every limit on sending allows it. */
export async function issueWithinLimits<Secret>(
  context: RequestContext,
  { type, recipient }: { type: OtpType; recipient: string },
  issue: () => Promise<Secret>,
): Promise<{ secret: Secret; resend_in: number }> {
  assertCanSend(context, type);
  await spend(context, SENDS_PER_ADDRESS, context.address);

  // One transaction, so that a send which one limit refuses uses up none of the others.
  return context.transaction(async () => {
    const hourlyWait = await spend(context, SENDS_PER_RECIPIENT, recipient);
    const pause = await spend(context, RESEND_PAUSE, recipient);
    if (type !== OTP_TYPE.email) await spend(context, PAID_SENDS_PER_DAY, 'site');
    return { secret: await issue(), resend_in: Math.ceil(Math.max(hourlyWait, pause) / SECOND_MS) };
  });
}

/** Sends a new code. `issueLink` makes a link to go with it, once the limits have allowed the send. */
export async function deliverCode(
  context: RequestContext,
  claim: Claim,
  type: OtpType,
  issueLink?: () => Promise<string>,
): Promise<OtpSent> {
  const { secret, resend_in } = await issueWithinLimits(context, { ...claim, type }, async () => ({
    code: await issueCode(context, claim),
    link: await issueLink?.(),
  }));
  await sendCode(context, { type, to: claim.recipient, ...secret });
  return { expires_in: OTP.lifetimeSeconds, resend_in };
}
