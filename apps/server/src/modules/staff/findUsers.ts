import { foldWords, type ManagedUser, normalizePhone, type UserGroup } from '@chophien/domain';
import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { countPageable } from '../../platform/database/countPageable';
import { findUserByPhone, USER_WORDS, type UserRow, users } from '../account';
import { avatarUrl } from '../photo';

const GROUPS: Record<UserGroup, SQL | undefined> = {
  all: undefined,
  staff: sql`${users.role} <> 'user'`,
  suspended: isNotNull(users.suspended_at),
};

/** The start of a phone, however it is spaced, is one word. */
function wordsOf(q: string): string[] {
  const compact = q.normalize('NFKC').replace(/[\s.()\p{Pd}]/gu, '');
  return /^\+?\d+$/.test(compact) ? [compact.replace(/^(\+?84)?\+?0?/, '0')] : foldWords(q);
}

async function matching(context: Context, q: string): Promise<SQL | undefined> {
  if (q === '') return undefined;
  const phone = normalizePhone(q);
  if (phone) return eq(users.id, (await findUserByPhone(context, phone))?.id ?? 0);

  const prefixes = wordsOf(q).map((word) => `${word}:*`);
  return prefixes.length > 0
    ? sql`${USER_WORDS} @@ to_tsquery('simple', ${prefixes.join(' & ')})`
    : sql`false`;
}

export function toManagedUser(context: Context, user: UserRow): ManagedUser {
  const { id, full_name, email, role, user_type_id, avatar_id, suspended_at } = user;
  return {
    id,
    full_name,
    email,
    role,
    user_type_id,
    phone: user.phone ?? '',
    avatar_url: avatar_id && avatarUrl(context, avatar_id),
    created_at: user.created_at.toISOString(),
    suspension: suspended_at && {
      since: suspended_at.toISOString(),
      reason: user.suspension_reason ?? '',
    },
  };
}

/** Deleted accounts and the import account are nobody, and are left out. */
export async function findUsers(
  context: Context,
  { q, group, limit, offset }: { q: string; group: UserGroup; limit: number; offset: number },
) {
  const where = and(isNotNull(users.phone), GROUPS[group], await matching(context, q));
  const rows = await context
    .db()
    .select()
    .from(users)
    .where(where)
    .orderBy(desc(users.created_at), desc(users.id))
    .limit(limit)
    .offset(offset);
  return {
    items: rows.map((row) => toManagedUser(context, row)),
    total: await countPageable(context, users, where),
  };
}
