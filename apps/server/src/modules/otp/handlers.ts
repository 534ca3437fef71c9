import { OTP_TYPE, type OtpPurpose } from '@chophien/domain';
import { invalidInput } from '../../platform/http/apiError';
import type { Handlers, RequestContext } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { canSend } from '../delivery';
import { redeemCode } from './codes';
import { issueProof } from './proofs';
import { deliverCode } from './send';

/** Throws if a code for its purpose must not go to this recipient. */
type Guard = (context: RequestContext, recipient: string) => Promise<void>;

const NO_PHONE = { phone: 'Bạn chưa nhập số điện thoại.' };
const NO_EMAIL = { email: 'Bạn chưa nhập địa chỉ e-mail.' };
const OTHER_PURPOSE = { purpose: 'Mã cho việc này không được gửi hay kiểm tra ở đây.' };

/**
 * The modules that use a purpose supply its guard, so this one depends on none of them. A purpose
 * without one has calls of its own, and a guest cannot ask for its codes.
 */
export function createOtpHandlers(guards: Partial<Record<OtpPurpose, Guard>>) {
  return {
    getOtpTypes: (_input, { settings }) =>
      wholeList(Object.values(OTP_TYPE).filter((type) => canSend(settings, type))),

    async sendOtp({ type, phone, email, purpose }, context) {
      const isEmail = type === OTP_TYPE.email;
      const recipient = isEmail ? email : phone;
      if (!recipient) throw invalidInput(isEmail ? NO_EMAIL : NO_PHONE);
      const guard = guards[purpose];
      if (!guard) throw invalidInput(OTHER_PURPOSE);

      await guard(context, recipient);
      return deliverCode(context, { recipient, purpose }, type);
    },

    async verifyOtp({ phone, email, purpose, code }, context) {
      const recipient = phone ?? email;
      if (!recipient) throw invalidInput(NO_PHONE);
      // An account's codes are checked where its wrong guesses are counted.
      if (purpose !== 'register') throw invalidInput(OTHER_PURPOSE);

      await redeemCode(context, { recipient, purpose }, code);
      return { proof: await issueProof(context, { recipient, purpose }) };
    },
  } satisfies Partial<Handlers>;
}
