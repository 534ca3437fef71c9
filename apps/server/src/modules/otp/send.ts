import { OTP, OTP_TYPE, type OtpSent, type OtpType, SECOND_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { RequestContext } from '../../platform/http/handler';
import { refund, spend } from '../../platform/rateLimit/rateLimit';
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

interface Destination {
  type: OtpType;
  recipient: string;
}

async function issueWithinLimits<Secret>(
  context: RequestContext,
  { type, recipient }: Destination,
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

/**
 * Makes a secret and sends it, if every limit allows. Answers the seconds until another may go.
 * A failed send counts only for the address, so that an outage locks nobody out.
 */
export async function sendWithinLimits<Secret>(
  context: RequestContext,
  to: Destination,
  issue: () => Promise<Secret>,
  send: (secret: Secret) => Promise<void>,
): Promise<number> {
  const { secret, resend_in } = await issueWithinLimits(context, to, issue);
  try {
    await send(secret);
  } catch (error) {
    await refund(context, SENDS_PER_RECIPIENT, to.recipient);
    await refund(context, RESEND_PAUSE, to.recipient);
    if (to.type !== OTP_TYPE.email) await refund(context, PAID_SENDS_PER_DAY, 'site');
    throw error;
  }
  return resend_in;
}

/** Sends a new code. `issueLink` makes a link to go with it, once the limits have allowed the send. */
export async function deliverCode(
  context: RequestContext,
  claim: Claim,
  type: OtpType,
  issueLink?: () => Promise<string>,
): Promise<OtpSent> {
  const resend_in = await sendWithinLimits(
    context,
    { ...claim, type },
    async () => ({ code: await issueCode(context, claim), link: await issueLink?.() }),
    (secret) => sendCode(context, { type, to: claim.recipient, ...secret }),
  );
  return { expires_in: OTP.lifetimeSeconds, resend_in };
}
