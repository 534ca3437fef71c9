import {
  errorBodySchema,
  MINUTE_MS,
  OTP_TYPE,
  type OtpType,
  type SensitiveChange,
} from '@chophien/domain';
import { issueGrant, listSessions, otherPhones, updateUser } from '../modules/account';
import type { Input } from './requests';
import type { startTestServer } from './testServer';

type Server = Awaited<ReturnType<typeof startTestServer>>;
type User = Awaited<ReturnType<Server['signUp']>>;
type CallName = Parameters<Server['call']>[0];

/** Shortcuts for tests of getting in and of the profile. */
export function accountSteps(server: Server) {
  const { context } = server;

  async function lastMessage(to: string) {
    const message = (await server.outbox()).find((each) => each.to === to);
    if (!message) throw new Error(`Nothing was sent to ${to}`);
    return message;
  }

  const codeAt = async (to: string) => (await lastMessage(to)).code;

  return {
    codeAt,

    /** The fields in the fragment of the last link sent there. */
    async linkAt(to: string) {
      const { hash } = new URL((await lastMessage(to)).link ?? '');
      return Object.fromEntries(new URLSearchParams(hash.slice(1)));
    },

    /** Asks for a code after the pause between two, and answers it. */
    async codeFor(purpose: string, phone: string) {
      server.advance(MINUTE_MS);
      await server.ok('sendOtp', { phone, purpose });
      return codeAt(phone);
    },

    /** The `code` of a refusal, or undefined for a success. */
    refusalOf: async (name: CallName, input?: Input, sender?: Parameters<Server['call']>[2]) =>
      errorBodySchema.safeParse((await server.call(name, input, sender)).body).data?.code,

    isLoggedIn: async (sender: { token: string }) =>
      (await server.call('getSelf', {}, sender)).status === 200,

    /** A proof for the user's only login, without the cost of checking a password. */
    async proofOf(user: User, change: SensitiveChange) {
      const login = (await listSessions(context, user.id)).at(-1);
      const subject = `${change}:${login?.id}`;
      return issueGrant(context, { user_id: user.id, purpose: 'change', subject });
    },

    async givePhone(user: User, phone: string) {
      await context.db().insert(otherPhones).values({ user_id: user.id, phone });
    },

    async signUpWithSecondFactor(type: OtpType = OTP_TYPE.sms) {
      const user = await server.signUp();
      const email = `user${user.id}@example.com`;
      await updateUser(context, user.id, { email, second_factor: type });
      return { ...user, email };
    },
  };
}
