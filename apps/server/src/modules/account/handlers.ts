import { ACCOUNT_FAILURE_CODE, type Credential } from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import type { Handlers, RequestContext } from '../../platform/http/handler';
import { admitOrChallenge, answerChallenge, provePhone, resendChallenge } from './admission';
import { guessPassword } from './guesses';
import { findUserByPhone } from './phones';
import { registrationHandlers } from './registration';
import { endSession, startSession } from './sessions';

/** Answers the main phone whichever was typed, so that a browser remembers an account once. */
function logInWith(context: RequestContext) {
  return async ({ id, phone }: { id: number; phone: string }): Promise<Credential> => ({
    token: await startSession(context, id),
    phone,
  });
}

export const accountHandlers = {
  ...registrationHandlers,

  async logIn({ phone, password }, context) {
    const user = await findUserByPhone(context, phone);
    const isRight = await guessPassword(context, user ?? { phone }, password);
    if (!user || !isRight) {
      throw brokenRule(
        ACCOUNT_FAILURE_CODE.wrongCredentials,
        'Số điện thoại hoặc mật khẩu không đúng.',
      );
    }
    return admitOrChallenge(
      context,
      { user, phone, way: 'password_challenge' },
      logInWith(context),
    );
  },

  async logInByCode({ phone, code }, context) {
    const user = await provePhone(context, 'login', { phone, code });
    return admitOrChallenge(context, { user, phone, way: 'code_challenge' }, logInWith(context));
  },

  answerLoginChallenge: (answer, context) =>
    answerChallenge(context, answer, ['password_challenge', 'code_challenge'], logInWith(context)),

  resendChallengeCode: ({ challenge }, context) => resendChallenge(context, challenge),

  // Turning the second factor on ends all other logins, so a token that still works has passed it.
  resumeLogin: (_input, { user }) => ({ phone: user.phone }),

  async logOut(_input, context) {
    await endSession(context, context.user.session_id);
    return {};
  },

  getSelf: (_input, { user }) => user,
} satisfies Partial<Handlers>;
