import { ACCOUNT_FAILURE_CODE } from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import type { RequestContext } from '../../platform/http/handler';
import { refund, spend } from '../../platform/rateLimit/rateLimit';
import { type Claim, redeemCode } from '../otp';
import {
  WRONG_CODES_PER_ACCOUNT,
  WRONG_PASSWORDS_PER_ACCOUNT,
  WRONG_PASSWORDS_PER_ADDRESS,
} from './limits';
import { isRightPassword } from './password';
import type { UserRow } from './tables';

// A guess is counted first and refunded when right, so that parallel ones cannot pass a limit.
// Call these outside a transaction: its rollback would undo the count.

/** A phone without an account is counted, and takes as long, as an account. */
export async function guessPassword(
  context: RequestContext,
  account: UserRow | { phone: string },
  password: string,
): Promise<boolean> {
  const user = 'id' in account ? account : undefined;
  // The count belongs to the password, so whoever has just reset it is not kept waiting.
  const subject = user ? `user:${user.id}:${user.password_hash}` : `phone:${account.phone}`;
  await spend(context, WRONG_PASSWORDS_PER_ADDRESS, context.address);
  await spend(context, WRONG_PASSWORDS_PER_ACCOUNT, subject);
  if (!(await isRightPassword(user?.password_hash, password))) return false;

  await refund(context, WRONG_PASSWORDS_PER_ADDRESS, context.address);
  await refund(context, WRONG_PASSWORDS_PER_ACCOUNT, subject);
  return true;
}

export const wrongPassword = (field: string) =>
  brokenRule(ACCOUNT_FAILURE_CODE.wrongPassword, 'Mật khẩu không đúng.', field);

/** Uses up a right code, or throws. All of an account's contacts and purposes share one count. */
export async function guessCode(
  context: RequestContext,
  userId: number,
  claim: Claim,
  code: string,
): Promise<void> {
  await spend(context, WRONG_CODES_PER_ACCOUNT, userId);
  await redeemCode(context, claim, code);
  await refund(context, WRONG_CODES_PER_ACCOUNT, userId);
}
