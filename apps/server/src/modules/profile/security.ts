import { OTP_TYPE, type OtpType } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import {
  endSession,
  endSessionsOf,
  listSessions,
  readUser,
  revokeGrants,
  updateUser,
  withUser,
} from '../account';
import { assertCanSend } from '../otp';
import { emailRequired, redeemAuthorization } from './authorization';
import { tellOfChange } from './tell';

const toSecondFactor = (type: OtpType | null) => ({ enabled: type !== null, type });

export const securityHandlers = {
  getSecondFactor: async (_input, context) =>
    toSecondFactor((await readUser(context, context.user.id)).second_factor),

  setSecondFactor: ({ type, proof }, context) =>
    withUser(context, context.user.id, async (user) => {
      if (type === user.second_factor) return toSecondFactor(type);
      if (type !== null) {
        // Without e-mail, whoever forgot the password could never get in again.
        if (!user.email) throw emailRequired();
        assertCanSend(context, OTP_TYPE.email);
        assertCanSend(context, type);
      }
      await redeemAuthorization(context, 'second_factor', proof);

      await updateUser(context, user.id, { second_factor: type });
      // Also a new e-mail address that was begun earlier, which would take over the second factor.
      await revokeGrants(context, user.id);
      if (user.second_factor === null)
        await endSessionsOf(context, user.id, context.user.session_id);

      const verb = type === null ? 'tắt' : user.second_factor === null ? 'bật' : 'đổi cách';
      await tellOfChange(context, user.id, `Đã ${verb} xác thực hai bước`);
      return toSecondFactor(type);
    }),

  async getLogins(_input, context) {
    const { id, session_id } = context.user;
    const logins = (await listSessions(context, id)).map((login) => ({
      ...login,
      is_current: login.id === session_id,
    }));
    return wholeList(logins.toSorted((a, b) => Number(b.is_current) - Number(a.is_current)));
  },

  async endLogin({ id }, context) {
    await endSession(context, id);
    return {};
  },
} satisfies Partial<Handlers>;
