import { type Credential, type Self, USER_TYPE } from '@chophien/domain';
import { SAMPLE_LOGIN_INFO, SAMPLE_SELF } from '@chophien/domain/samples';
import {
  checkPhoneExists,
  getLoginInfo,
  getSelf,
  logIn,
  logOut,
  resumeLogin,
  updateSelf,
} from '../../contract/calls';
import { mock, refusal } from '../mock';
import { everyCall } from './everyCall';

/** The password of `SAMPLE_SELF`, the one account that a scenario starts with. */
export const SCENARIO_PASSWORD = 'chophien123';

const WRONG_CREDENTIALS = {
  code: 'wrong_credentials',
  message: 'Số điện thoại hoặc mật khẩu không đúng.',
};

const tokenOf = (request: Request) => request.headers.get('Authorization')?.replace('Bearer ', '');

export function accountsScenario() {
  const sample = { ...SAMPLE_SELF };
  const byPhone = new Map([[SAMPLE_SELF.phone, { self: sample, password: SCENARIO_PASSWORD }]]);
  const byToken = new Map<string | undefined, Self>();
  let issued = 0;

  function startSession(self: Self = sample): Credential {
    const token = `token-${++issued}`;
    byToken.set(token, self);
    return { token, phone: self.phone };
  }

  const callerOf = (request: Request) => byToken.get(tokenOf(request));

  const handlers = [
    ...everyCall(({ request }) =>
      tokenOf(request) && !callerOf(request) ? refusal(401) : undefined,
    ),
    mock.answers(logIn, ({ phone, password }) => {
      const account = byPhone.get(phone);
      return account?.password === password
        ? startSession(account.self)
        : refusal(400, WRONG_CREDENTIALS);
    }),
    mock.answers(logOut, (_, request) => {
      byToken.delete(tokenOf(request));
      return {};
    }),
    mock.answers(resumeLogin, (_, request) => callerOf(request)),
    mock.answers(updateSelf, (changes, request) => {
      const self = callerOf(request);
      return self && Object.assign(self, changes);
    }),
    mock.answers(checkPhoneExists, ({ phone }) => ({ exists: byPhone.has(phone) })),
    mock.answers(getSelf, (_, request) => callerOf(request)),
    mock.answers(getLoginInfo, (_, request) => {
      const self = callerOf(request);
      return self && { ...SAMPLE_LOGIN_INFO, user_type_id: self.user_type_id };
    }),
  ];

  return {
    handlers,
    callerOf,
    startSession,
    has: (phone: string) => byPhone.has(phone),
    find: (phone: string) => byPhone.get(phone)?.self,

    /** Also ends every login of the account. */
    resetPassword(self: Self, password: string) {
      byPhone.set(self.phone, { self, password });
      for (const [token, owner] of byToken) if (owner === self) byToken.delete(token);
    },

    sessionCount: () => byToken.size,
    /** From now on, every token that was given out is refused. */
    expireSessions: () => byToken.clear(),

    create({
      password,
      ...profile
    }: Pick<Self, 'phone' | 'full_name' | 'created_at'> & { password: string }) {
      const self: Self = {
        phone: profile.phone,
        full_name: profile.full_name,
        created_at: profile.created_at,
        id: byPhone.size + 1,
        user_type_id: USER_TYPE.basic,
        email: null,
        description: '',
        avatar_url: null,
      };
      byPhone.set(self.phone, { self, password });
      return self;
    },
  };
}

export type AccountsScenario = ReturnType<typeof accountsScenario>;
