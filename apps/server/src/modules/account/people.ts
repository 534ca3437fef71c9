import type { Person, Self, Seller } from '@chophien/domain';
import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { avatarUrl } from '../photo';
import { type UserRow, users } from './tables';

const avatarOf = (context: Context, { avatar_id }: UserRow) =>
  avatar_id && avatarUrl(context, avatar_id);

/** Null for an account that nobody can log in to. */
export function toSelf(context: Context, user: UserRow): Self | null {
  if (!user.phone) return null;
  return {
    id: user.id,
    full_name: user.full_name,
    phone: user.phone,
    email: user.email,
    description: user.description,
    avatar_url: avatarOf(context, user),
    user_type_id: user.user_type_id,
    created_at: user.created_at.toISOString(),
  };
}

/** What anyone may see of these users, deleted ones included. */
export async function findPeople(context: Context, ids: readonly number[]) {
  const people = new Map<number, Person & { deleted: boolean }>();
  if (ids.length === 0) return people;

  const rows = await context
    .db()
    .select()
    .from(users)
    .where(inArray(users.id, [...ids]));
  for (const user of rows) {
    people.set(user.id, {
      id: user.id,
      name: user.full_name,
      avatar_url: avatarOf(context, user),
      description: user.description,
      user_type_id: user.user_type_id,
      joined_at: user.created_at.toISOString(),
      deleted: user.deleted_at !== null,
    });
  }
  return people;
}

/** The main phone and the e-mail address. Both are verified. */
export async function contactsOf({ db }: Context, id: number) {
  const [contacts] = await db()
    .select({ phone: users.phone, email: users.email })
    .from(users)
    .where(eq(users.id, id));
  return contacts ?? { phone: null, email: null };
}

export async function findSeller(
  context: Context,
  id: number,
): Promise<(Seller & Pick<Person, 'avatar_url'>) | null> {
  const [user] = await context.db().select().from(users).where(eq(users.id, id));
  // The import account has no phone, and is no person with a rank and a joining date.
  if (!user?.phone) return null;
  return {
    id,
    name: user.full_name,
    avatar_url: avatarOf(context, user),
    user_type_id: user.user_type_id,
    phone_verified: true,
    joined_at: user.created_at.toISOString(),
  };
}
