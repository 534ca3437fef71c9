import {
  type Challenge,
  hintAtContact,
  OTP_TYPE,
  type OtpType,
  secondStepType,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import type { RequestContext } from '../../platform/http/handler';
import { type Claim, deliverCode, proofInvalid } from '../otp';
import { findGrant, issueGrant, takeGrant } from './grants';
import { guessCode } from './guesses';
import { findUserByPhone, phoneUnknown } from './phones';
import { refuseIfSuspended } from './suspension';
import type { UserRow } from './tables';
import { lockUser, readUser, withUser } from './users';

/** Every way in starts with one factor, and is challenged for the second under its own name. */
const WAYS_IN = {
  password_challenge: { first: 'password', code: 'second_factor:password' },
  code_challenge: { first: 'phone', code: 'second_factor:code' },
  reset_challenge: { first: 'phone', code: 'second_factor:reset' },
} as const;
type WayIn = keyof typeof WAYS_IN;

/** What the way in leads to: a login, or the right to set a password. `phone` is the one used. */
type Admit<Result> = (user: UserRow & { phone: string }, phone: string) => Promise<Result>;

/** The main phone, or the e-mail address. */
export const contactFor = (user: Pick<UserRow, 'phone' | 'email'>, type: OtpType) =>
  type === OTP_TYPE.email ? user.email : user.phone;

function secondStep(user: UserRow, way: WayIn): { type: OtpType; claim: Claim } | null {
  const type = secondStepType(WAYS_IN[way].first, user.second_factor);
  if (type === null) return null;
  const recipient = contactFor(user, type);
  if (!recipient) throw new Error('A second factor is on without its contact');
  return { type, claim: { recipient, purpose: WAYS_IN[way].code } };
}

/** Checks a code that went to any of an account's phones, and answers that account. */
export async function provePhone(
  context: RequestContext,
  purpose: 'login' | 'reset',
  { phone, code }: { phone: string; code: string },
): Promise<UserRow> {
  const user = await findUserByPhone(context, phone);
  if (!user) throw phoneUnknown();
  await guessCode(context, user.id, { recipient: phone, purpose }, code);
  return user;
}

/** The first factor was checked without a lock, so a reset may have overtaken it. */
async function relock(context: Context, checked: UserRow, phone: string) {
  await lockUser(context, checked.id);
  const user = await findUserByPhone(context, phone);
  const isSame =
    user?.id === checked.id &&
    user.password_hash === checked.password_hash &&
    user.second_factor === checked.second_factor;
  if (!isSame) throw proofInvalid();
  refuseIfSuspended(context, user);
  return readUser(context, checked.id);
}

/** Follows a right first factor: admits, or sends a code and challenges for the second. */
export async function admitOrChallenge<Result>(
  context: RequestContext,
  { user, phone, way }: { user: UserRow; phone: string; way: WayIn },
  admit: Admit<Result>,
): Promise<Result | Challenge> {
  refuseIfSuspended(context, user);
  const step = secondStep(user, way);
  if (!step)
    return context.transaction(async () => admit(await relock(context, user, phone), phone));

  const sent = await deliverCode(context, step.claim, step.type);
  const challenge = await context.transaction(async () => {
    await relock(context, user, phone);
    return issueGrant(context, { user_id: user.id, purpose: way, subject: phone });
  });
  return { ...sent, challenge, type: step.type, to: hintAtContact(step.claim.recipient) };
}

async function openChallenge(context: Context, token: string, ways: readonly WayIn[]) {
  const grant = await findGrant(context, { token, purposes: ways });
  const way = ways.find((each) => each === grant?.purpose);
  const step = grant && way && secondStep(await readUser(context, grant.user_id), way);
  if (!grant || !step) throw proofInvalid('Lượt xác thực đã hết hạn. Bạn hãy bắt đầu lại.');
  return { ...step, userId: grant.user_id };
}

export async function resendChallenge(context: RequestContext, token: string) {
  const ways = ['password_challenge', 'code_challenge', 'reset_challenge'] as const;
  const { claim, type } = await openChallenge(context, token, ways);
  return deliverCode(context, claim, type);
}

export async function answerChallenge<Result>(
  context: RequestContext,
  { challenge: token, code }: { challenge: string; code: string },
  ways: readonly WayIn[],
  admit: Admit<Result>,
): Promise<Result> {
  const { claim, userId } = await openChallenge(context, token, ways);
  await guessCode(context, userId, claim, code);

  return withUser(context, userId, async (user) => {
    const grant = await takeGrant(context, { token, purposes: ways });
    if (!grant) throw proofInvalid();
    return admit(user, grant.subject);
  });
}
