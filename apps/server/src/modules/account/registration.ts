import {
  ACCOUNT_FAILURE_CODE,
  CONSENT_VERSION,
  type Credential,
  OTP,
  OTP_TYPE,
  PATH,
  type RegisterForm,
} from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import type { Handlers, RequestContext } from '../../platform/http/handler';
import { sendLink, siteUrl } from '../delivery';
import { type Claim, hasProof, issueProof, redeemProof, sendWithinLimits } from '../otp';
import { assertPhoneIsFree, disclosePhone, phoneHasAccount, phoneTaken } from './phones';
import { startSession } from './sessions';
import { consents } from './tables';
import { createUser } from './users';

type Registration = RegisterForm & { phone: string };

const linkClaim = (phone: string): Claim => ({ recipient: phone, purpose: 'register:link' });

export const linkInvalid = () =>
  brokenRule(ACCOUNT_FAILURE_CODE.linkInvalid, 'Liên kết đã hết hạn hoặc đã được dùng.');

function openAccount(
  context: RequestContext,
  { full_name, phone, password }: Registration,
  redeem: () => Promise<void>,
): Promise<Credential> {
  return context.transaction(async () => {
    await redeem();
    const user_id = await createUser(context, { full_name, phone, password });
    await context
      .db()
      .insert(consents)
      .values({ user_id, version: CONSENT_VERSION, accepted_at: new Date(context.now()) });
    return { token: await startSession(context, user_id), phone };
  });
}

function registerByLink(input: Registration & { verify_hash: string }, context: RequestContext) {
  return openAccount(context, input, () =>
    redeemProof(context, linkClaim(input.phone), input.verify_hash, linkInvalid),
  );
}

export const registrationHandlers = {
  register: (input, context) =>
    openAccount(context, input, () =>
      redeemProof(context, { recipient: input.phone, purpose: 'register' }, input.proof),
    ),

  async sendRegistrationLink({ phone }, context) {
    await assertPhoneIsFree(context, phone);
    const resend_in = await sendWithinLimits(
      context,
      { type: OTP_TYPE.sms, recipient: phone },
      () => issueProof(context, linkClaim(phone)),
      (verify_hash) => {
        // Browsers keep the fragment to themselves, so no proxy or page ever holds the secret.
        const fragment = new URLSearchParams({ verify_hash, phone });
        return sendLink(context, {
          phone,
          link: `${siteUrl(context)}${PATH.register}#${fragment}`,
        });
      },
    );
    return { expires_in: OTP.proofLifetimeSeconds, resend_in };
  },

  async checkRegistrationLink({ verify_hash, phone }, context) {
    if (!(await hasProof(context, linkClaim(phone), verify_hash))) throw linkInvalid();
    if (await phoneHasAccount(context, phone)) throw phoneTaken();
    return { phone };
  },

  registerByLink,
  registerByLinkQuery: registerByLink,

  checkPhoneExists: async ({ phone }, context) => ({ exists: await disclosePhone(context, phone) }),
} satisfies Partial<Handlers>;
