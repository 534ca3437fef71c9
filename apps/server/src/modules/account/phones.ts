import { ACCOUNT_FAILURE_CODE, OTP_FAILURE_CODE, type OwnPhone } from '@chophien/domain';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { RequestContext } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import { CONTACT_CHECKS_PER_ADDRESS } from './limits';
import { otherPhones, type UserRow, users } from './tables';

export const phoneTaken = (message = 'Số điện thoại này đã có tài khoản. Bạn hãy đăng nhập.') =>
  brokenRule(OTP_FAILURE_CODE.phoneTaken, message, 'phone');

export const phoneUnknown = () =>
  brokenRule(ACCOUNT_FAILURE_CODE.phoneUnknown, 'Số điện thoại này chưa có tài khoản.', 'phone');

/** By any of the account's phones. One statement, so it sees a phone that is changing tables. */
export async function findUserByPhone(
  { db }: Context,
  phone: string,
): Promise<UserRow | undefined> {
  const owner = db()
    .select({ id: users.id })
    .from(users)
    .where(eq(users.phone, phone))
    .unionAll(
      db()
        .select({ id: otherPhones.user_id })
        .from(otherPhones)
        .where(eq(otherPhones.phone, phone)),
    )
    .limit(1);
  const [user] = await db().select().from(users).where(sql`${users.id} = (${owner})`);
  return user;
}

export async function phoneHasAccount(context: Context, phone: string): Promise<boolean> {
  return (await findUserByPhone(context, phone)) !== undefined;
}

/** For an answer that tells the caller, who must not be able to go through all numbers. */
export async function disclosePhone(context: RequestContext, phone: string): Promise<boolean> {
  await spend(context, CONTACT_CHECKS_PER_ADDRESS, context.address);
  return phoneHasAccount(context, phone);
}

export async function assertPhoneIsFree(context: RequestContext, phone: string): Promise<void> {
  if (await disclosePhone(context, phone)) throw phoneTaken();
}

export async function assertPhoneIsKnown(context: RequestContext, phone: string): Promise<void> {
  if (!(await disclosePhone(context, phone))) throw phoneUnknown();
}

/** Whether a phone is free. If so, no one else can take it until the caller's transaction ends. */
export async function claimPhone(context: Context, phone: string): Promise<boolean> {
  await context.db().execute(sql`select pg_advisory_xact_lock(hashtext(${`phone:${phone}`}))`);
  return !(await phoneHasAccount(context, phone));
}

/** The main one first. */
export async function listPhones({ db }: Context, user: Pick<UserRow, 'id' | 'phone'>) {
  const others = await db()
    .select({ phone: otherPhones.phone })
    .from(otherPhones)
    .where(eq(otherPhones.user_id, user.id))
    .orderBy(otherPhones.phone);
  const phones: OwnPhone[] = others.map(({ phone }) => ({ phone, is_main: false }));
  return user.phone ? [{ phone: user.phone, is_main: true }, ...phones] : phones;
}
