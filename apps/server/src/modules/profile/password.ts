import type { Context } from '../../platform/context';
import type { Handlers } from '../../platform/http/handler';
import {
  admitOrChallenge,
  answerChallenge,
  endSessionsOf,
  findGrant,
  guessPassword,
  hashPassword,
  issueGrant,
  provePhone,
  readUser,
  revokeGrants,
  takeGrant,
  updateUser,
  withUser,
  wrongPassword,
} from '../account';
import { proofInvalid } from '../otp';
import { tellOfChange } from './tell';

function allowReset(context: Context) {
  return async ({ id }: { id: number }, phone: string) => ({
    proof: await issueGrant(context, { user_id: id, purpose: 'reset', subject: phone }),
    phone,
  });
}

/** Whoever knew the old password loses every login, and whatever they had begun. */
async function setPassword(context: Context, id: number, password: string, keptLogin?: number) {
  await updateUser(context, id, { password_hash: await hashPassword(password) });
  await endSessionsOf(context, id, keptLogin);
  await revokeGrants(context, id);
}

export const passwordHandlers = {
  async changePassword({ current_password, password }, context) {
    const { id, session_id } = context.user;
    const checked = await readUser(context, id);
    const refusal = wrongPassword('current_password');
    if (!(await guessPassword(context, checked, current_password))) throw refusal;

    return withUser(context, id, async (user) => {
      if (user.password_hash !== checked.password_hash) throw refusal;
      await setPassword(context, id, password, session_id);
      await tellOfChange(context, id, 'Mật khẩu đã được thay đổi');
      return {};
    });
  },

  async checkResetCode({ phone, code }, context) {
    const user = await provePhone(context, 'reset', { phone, code });
    return admitOrChallenge(context, { user, phone, way: 'reset_challenge' }, allowReset(context));
  },

  answerResetChallenge: (answer, context) =>
    answerChallenge(context, answer, ['reset_challenge'], allowReset(context)),

  async resetPassword({ phone, proof, password }, context) {
    const wanted = { token: proof, purposes: ['reset'], subject: phone } as const;
    const grant = await findGrant(context, wanted);
    if (!grant) throw proofInvalid();

    return withUser(context, grant.user_id, async ({ id, phone: main }) => {
      if (!(await takeGrant(context, wanted))) throw proofInvalid();
      await setPassword(context, id, password);
      await tellOfChange(context, id, 'Mật khẩu đã được đặt lại');
      return { phone: main };
    });
  },
} satisfies Partial<Handlers>;
