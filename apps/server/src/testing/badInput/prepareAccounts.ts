import { MINUTE_MS, type SensitiveChange } from '@chophien/domain';
import { accountSteps } from '../accounts';
import { answerOf, type Preparation, type Preparations } from './prepare';
import type { World } from './world';

const phone = '0977000111';
const email = 'moi@example.com';

const proofFor = (world: World, change: SensitiveChange) =>
  accountSteps(world).proofOf(world.people.owner, change);

async function sentCode(world: World, purpose: string, to = world.people.owner.phone) {
  return { phone: to, code: await accountSteps(world).codeFor(purpose, to) };
}

const withOwnPassword =
  (field: string): Preparation =>
  async ({ people: { owner } }) => ({
    input: { phone: owner.phone, [field]: owner.password, code: undefined },
  });

const withLink: Preparation = async (world) => {
  await world.ok('sendRegistrationLink', { phone });
  return { input: await accountSteps(world).linkAt(phone) };
};

const withOtherPhone =
  (change: SensitiveChange): Preparation =>
  async (world) => {
    await accountSteps(world).givePhone(world.people.owner, phone);
    return { input: { phone, proof: await proofFor(world, change) } };
  };

const withNewEmail: Preparation = async (world) => {
  const { codeAt, linkAt } = accountSteps(world);
  const proof = await proofFor(world, 'change_email');
  await world.ok('sendEmailCode', { email, proof }, world.people.owner);
  return { input: { code: await codeAt(email), ...(await linkAt(email)) } };
};

const challenged =
  (purpose: string, first: 'logInByCode' | 'checkResetCode'): Preparation =>
  async (world) => {
    const { signUpWithSecondFactor, codeAt } = accountSteps(world);
    const user = await signUpWithSecondFactor();
    const { challenge } = await answerOf(world, first, await sentCode(world, purpose, user.phone));
    const code = await codeAt(user.email);
    world.advance(MINUTE_MS);
    return { input: { challenge, code } };
  };

/** Real codes, links, proofs and passwords. */
export const ACCOUNT_PREPARATIONS: Preparations = {
  logIn: withOwnPassword('password'),
  authorizeChange: withOwnPassword('password'),
  changePassword: withOwnPassword('current_password'),
  logInByCode: async (world) => ({ input: await sentCode(world, 'login') }),
  checkResetCode: async (world) => ({ input: await sentCode(world, 'reset') }),
  verifyOtp: async (world) => ({ input: await sentCode(world, 'register', phone) }),
  answerLoginChallenge: challenged('login', 'logInByCode'),
  resendChallengeCode: challenged('login', 'logInByCode'),
  answerResetChallenge: challenged('reset', 'checkResetCode'),
  checkRegistrationLink: withLink,
  registerByLink: withLink,
  registerByLinkQuery: withLink,
  setMainPhone: withOtherPhone('main_phone'),
  removePhone: withOtherPhone('remove_phone'),
  verifyEmail: withNewEmail,
  confirmEmail: withNewEmail,
  sendEmailCode: async (world) => ({ input: { proof: await proofFor(world, 'change_email') } }),
  sendPhoneCode: async (world) => ({ input: { proof: await proofFor(world, 'add_phone') } }),

  async register(world) {
    const sent = await sentCode(world, 'register', phone);
    return { input: { phone, ...(await answerOf(world, 'verifyOtp', sent)) } };
  },
  async resetPassword(world) {
    const sent = await sentCode(world, 'reset');
    return { input: { ...sent, ...(await answerOf(world, 'checkResetCode', sent)) } };
  },
  async addPhone(world) {
    const proof = await proofFor(world, 'add_phone');
    await world.ok('sendPhoneCode', { phone, proof }, world.people.owner);
    return { input: { phone, code: await accountSteps(world).codeAt(phone) } };
  },
  async deleteAccount(world) {
    const user = await world.signUp();
    return { user, input: { proof: await accountSteps(world).proofOf(user, 'delete_account') } };
  },
  async redeemTicket(world, { purpose }) {
    return { input: await answerOf(world, 'requestTicket', { purpose }, world.people.owner) };
  },
  async liftSuspension(world) {
    const { administrator, newcomer } = world.people;
    await world.ok('suspendUser', { id: newcomer.id, reason: 'Đăng tin lừa đảo.' }, administrator);
    return { user: administrator, input: { id: newcomer.id } };
  },
};
