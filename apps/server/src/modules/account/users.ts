import type { Self, UserTypeId } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { unauthorized } from '../../platform/http/apiError';
import { hashPassword } from './password';
import { toSelf } from './people';
import { claimPhone, phoneTaken } from './phones';
import { type UserRow, users } from './tables';

interface NewUser {
  full_name: string;
  /** In its stored form, and already verified. */
  phone: string;
  password: string;
  user_type_id?: UserTypeId;
  created_at?: Date;
}

export const IMPORT_ACCOUNT_NAME = 'Tin tổng hợp';

/** Answers the new user's id. Refuses a phone that has an account. */
export async function createUser(context: Context, { password, ...user }: NewUser) {
  const password_hash = await hashPassword(password);
  return context.transaction(async () => {
    if (!(await claimPhone(context, user.phone))) throw phoneTaken();
    const [created] = await context
      .db()
      .insert(users)
      .values({ ...user, password_hash, created_at: user.created_at ?? new Date(context.now()) })
      .returning({ id: users.id });
    if (!created) throw new Error('The user was not stored');
    return created.id;
  });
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

export async function hasUsers({ db }: Context): Promise<boolean> {
  return (await db().select({ id: users.id }).from(users).limit(1)).length > 0;
}

/** An account that has been deleted since the request began is refused like its token. */
function living(user: UserRow | undefined): UserRow & { phone: string } {
  if (!user?.phone) throw unauthorized();
  return { ...user, phone: user.phone };
}

export async function readUser({ db }: Context, id: number) {
  const [user] = await db().select().from(users).where(eq(users.id, id));
  return living(user);
}

/** Makes other transactions that lock this user wait until the caller's ends. */
export async function lockUser({ db }: Context, id: number): Promise<void> {
  await db().select({ id: users.id }).from(users).where(eq(users.id, id)).for('no key update');
}

/** Runs `work` in a transaction, while no one else changes the account. */
export function withUser<Result>(
  context: Context,
  id: number,
  work: (user: UserRow & { phone: string }) => Promise<Result>,
): Promise<Result> {
  return context.transaction(async () => {
    await lockUser(context, id);
    return work(await readUser(context, id));
  });
}

/** Answers the profile as it is afterwards. */
export function updateUser(
  context: Context,
  id: number,
  changes: Partial<Omit<UserRow, 'id'>>,
): Promise<Self> {
  return withUser(context, id, async () => {
    if (Object.values(changes).some((value) => value !== undefined)) {
      await context.db().update(users).set(changes).where(eq(users.id, id));
    }
    const self = toSelf(context, await readUser(context, id));
    if (!self) throw unauthorized();
    return self;
  });
}
