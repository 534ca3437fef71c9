import { OTP_FAILURE_CODE, type UserTypeId } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { hashPassword } from './password';
import { users } from './tables';

interface NewUser {
  full_name: string;
  /** In its stored form, and already verified. */
  phone: string;
  password: string;
  user_type_id?: UserTypeId;
  created_at?: Date;
}

export const IMPORT_ACCOUNT_NAME = 'Tin tổng hợp';

const phoneTaken = () =>
  brokenRule(
    OTP_FAILURE_CODE.phoneTaken,
    'Số điện thoại này đã có tài khoản. Bạn hãy đăng nhập.',
    'phone',
  );

/** Answers the new user's id. Refuses a phone that has an account. */
export async function createUser(context: Context, { password, ...user }: NewUser) {
  const password_hash = await hashPassword(password);
  const [created] = await context
    .db()
    .insert(users)
    .values({ ...user, password_hash, created_at: user.created_at ?? new Date(context.now()) })
    .onConflictDoNothing({ target: users.phone })
    .returning({ id: users.id });
  if (!created) throw phoneTaken();
  return created.id;
}

/** The id of the account that owns imported listings. The first call makes it. */
export async function getImportAccountId({ db, now }: Context): Promise<number> {
  const [account] = await db()
    .insert(users)
    .values({ system_name: 'import', full_name: IMPORT_ACCOUNT_NAME, created_at: new Date(now()) })
    .onConflictDoUpdate({ target: users.system_name, set: { system_name: 'import' } })
    .returning({ id: users.id });
  if (!account) throw new Error('The import account was neither made nor found');
  return account.id;
}

export async function findUserByPhone({ db }: Context, phone: string) {
  const [user] = await db().select().from(users).where(eq(users.phone, phone));
  return user;
}

export async function phoneHasAccount(context: Context, phone: string): Promise<boolean> {
  return (await findUserByPhone(context, phone)) !== undefined;
}

export async function assertPhoneIsFree(context: Context, phone: string): Promise<void> {
  if (await phoneHasAccount(context, phone)) throw phoneTaken();
}

export async function hasUsers({ db }: Context): Promise<boolean> {
  return (await db().select({ id: users.id }).from(users).limit(1)).length > 0;
}

/** Makes other transactions that lock this user wait until the caller's ends. */
export async function lockUser({ db }: Context, id: number): Promise<void> {
  await db().select({ id: users.id }).from(users).where(eq(users.id, id)).for('no key update');
}
