import { brokenRule } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { refund, spend } from '../../platform/rateLimit/rateLimit';
import { redeemProof } from '../otp';
import {
  PHONE_CHECKS_PER_ADDRESS,
  WRONG_LOGINS_PER_ADDRESS,
  WRONG_LOGINS_PER_PHONE,
} from './limits';
import { isRightPassword } from './password';
import { endSession, startSession } from './sessions';
import { createUser, findUserByPhone, phoneHasAccount } from './users';

export const accountHandlers = {
  register: ({ proof, ...user }, context) =>
    context.transaction(async () => {
      await redeemProof(context, { recipient: user.phone, purpose: 'register' }, proof);
      const id = await createUser(context, user);
      return { token: await startSession(context, id), phone: user.phone };
    }),

  async logIn({ phone, password }, context) {
    // Counted first and refunded on success, so that parallel guesses cannot pass the limit.
    await spend(context, WRONG_LOGINS_PER_ADDRESS, context.address);
    await spend(context, WRONG_LOGINS_PER_PHONE, phone);

    const user = await findUserByPhone(context, phone);
    const isRight = await isRightPassword(user?.password_hash, password);
    if (!user || !isRight) {
      throw brokenRule('wrong_credentials', 'Số điện thoại hoặc mật khẩu không đúng.');
    }

    await refund(context, WRONG_LOGINS_PER_ADDRESS, context.address);
    await refund(context, WRONG_LOGINS_PER_PHONE, phone);
    return { token: await startSession(context, user.id), phone };
  },

  async logOut(_input, context) {
    await endSession(context, context.user.session_id);
    return {};
  },

  async checkPhoneExists({ phone }, context) {
    await spend(context, PHONE_CHECKS_PER_ADDRESS, context.address);
    return { exists: await phoneHasAccount(context, phone) };
  },

  getSelf: (_input, { user }) => user,

  // Nothing grants a staff role or sends a message yet.
  getLoginInfo: (_input, { user }) => ({
    roles: ['user'],
    user_type_id: user.user_type_id,
    unread_messages: 0,
    unread_notifications: 0,
  }),
} satisfies Partial<Handlers>;
