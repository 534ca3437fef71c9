import { OTP, OTP_TYPE, type OtpPurpose, SECOND_MS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule, invalidInput } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import { type ChannelName, findChannel } from './channel';
import { exchangeCode, issueCode } from './codes';
import {
  CHECKS_PER_ADDRESS,
  PAID_SENDS_PER_DAY,
  RESEND_PAUSE,
  SENDS_PER_ADDRESS,
  SENDS_PER_RECIPIENT,
} from './limits';
import type { Claim } from './proofs';

/** Throws if a code for its purpose must not go to this recipient. */
type Guard = (context: Context, recipient: string) => Promise<void>;

const CHANNEL_OF_TYPE = {
  [OTP_TYPE.app]: 'app',
  [OTP_TYPE.sms]: 'sms',
  [OTP_TYPE.email]: 'email',
} as const;

const NO_PHONE = { phone: 'Bạn chưa nhập số điện thoại.' };
const NO_EMAIL = { email: 'Bạn chưa nhập địa chỉ e-mail.' };

function messageFor({ settings }: Context, code: string): string {
  const minutes = OTP.lifetimeSeconds / 60;
  return `${code} là mã xác thực ${settings.siteName} của bạn, có hiệu lực trong ${minutes} phút. Đừng chia sẻ mã này với bất kỳ ai.`;
}

/** One transaction, so that a send which one limit refuses uses up none of the others. */
function issueWithinLimits(context: Context, claim: Claim, channel: ChannelName) {
  return context.transaction(async () => {
    const hourlyWait = await spend(context, SENDS_PER_RECIPIENT, claim.recipient);
    const pause = await spend(context, RESEND_PAUSE, claim.recipient);
    if (channel !== 'email') await spend(context, PAID_SENDS_PER_DAY, 'site');
    return { code: await issueCode(context, claim), waitMs: Math.max(hourlyWait, pause) };
  });
}

/** The modules that use a purpose supply its guard, so this one depends on none of them. */
export function createOtpHandlers(guards: Record<OtpPurpose, Guard>) {
  return {
    async sendOtp({ type, phone, email, purpose }, context) {
      const name = CHANNEL_OF_TYPE[type];
      const recipient = name === 'email' ? email : phone;
      if (!recipient) throw invalidInput(name === 'email' ? NO_EMAIL : NO_PHONE);

      const channel = findChannel(context, name);
      if (!channel) {
        throw brokenRule(
          'otp_unavailable',
          `Hiện chưa thể gửi mã xác thực. Bạn hãy gọi ${context.settings.supportPhone} để được hỗ trợ.`,
        );
      }

      await spend(context, SENDS_PER_ADDRESS, context.address);
      await guards[purpose](context, recipient);
      const { code, waitMs } = await issueWithinLimits(context, { recipient, purpose }, name);
      await channel.send({ recipient, code, text: messageFor(context, code) });
      return { expires_in: OTP.lifetimeSeconds, resend_in: Math.ceil(waitMs / SECOND_MS) };
    },

    async verifyOtp({ phone, email, purpose, code }, context) {
      const recipient = phone ?? email;
      if (!recipient) throw invalidInput(NO_PHONE);

      await spend(context, CHECKS_PER_ADDRESS, context.address);
      return { proof: await exchangeCode(context, { recipient, purpose }, code) };
    },
  } satisfies Partial<Handlers>;
}
