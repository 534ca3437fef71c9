import { PROFILE_FAILURE_CODE, type SensitiveChange } from '@chophien/domain';
import { brokenRule, invalidInput } from '../../platform/http/apiError';
import type { Caller, Handlers, RequestContext } from '../../platform/http/handler';
import {
  contactFor,
  guessCode,
  guessPassword,
  issueGrant,
  readUser,
  takeGrant,
  wrongPassword,
} from '../account';
import { type Claim, deliverCode, proofInvalid } from '../otp';

export const emailRequired = () =>
  brokenRule(PROFILE_FAILURE_CODE.emailRequired, 'Bạn cần thêm địa chỉ e-mail trước.');

/** A proof serves one kind of change, by the login that asked for it. */
const subjectOf = (user: Caller, change: SensitiveChange) => `${change}:${user.session_id}`;

function claimOf(recipient: string | null, change: SensitiveChange): Claim {
  if (!recipient) throw emailRequired();
  return { recipient, purpose: `authorize:${change}` };
}

/**
 * Uses up the proof of a change, or asks for one. Call it in the transaction that makes the change,
 * and after its other rules, so that nobody types a password only to be refused.
 */
export async function redeemAuthorization(
  context: RequestContext<Caller>,
  change: SensitiveChange,
  proof: string | undefined,
): Promise<void> {
  if (proof === undefined) {
    throw brokenRule(
      PROFILE_FAILURE_CODE.authorizationRequired,
      'Bạn cần xác nhận bằng mật khẩu hoặc mã xác thực để tiếp tục.',
    );
  }
  const grant = await takeGrant(context, {
    token: proof,
    user_id: context.user.id,
    purposes: ['change'],
    subject: subjectOf(context.user, change),
  });
  if (!grant) throw proofInvalid('Lượt xác nhận đã hết hạn hoặc đã được dùng. Bạn hãy làm lại.');
}

export const authorizationHandlers = {
  sendAuthorizationCode: ({ change, type }, context) =>
    deliverCode(context, claimOf(contactFor(context.user, type), change), type),

  async authorizeChange({ change, type, password, code }, context) {
    const { user } = context;
    if (password !== undefined) {
      const isRight = await guessPassword(context, await readUser(context, user.id), password);
      if (!isRight) throw wrongPassword('password');
    } else if (code !== undefined) {
      await guessCode(context, user.id, claimOf(contactFor(user, type), change), code);
    } else {
      throw invalidInput({ password: 'Bạn chưa nhập mật khẩu.' });
    }

    const subject = subjectOf(user, change);
    return { proof: await issueGrant(context, { user_id: user.id, purpose: 'change', subject }) };
  },
} satisfies Partial<Handlers>;
