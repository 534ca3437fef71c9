import type { ManagedUserDetail } from '@chophien/domain';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { listPhones, listSessions, type UserRow, users } from '../account';
import { historyOfUser } from '../audit';
import { selectBriefs, toBrief } from '../editorial';
import { listings } from '../listing';
import { toManagedUser } from './findUsers';

/** A 404 for an account that is no person's. */
export async function readPerson({ db }: Context, id: number): Promise<UserRow> {
  const [user] = await db()
    .select()
    .from(users)
    .where(and(eq(users.id, id), isNotNull(users.phone)));
  return found(user);
}

export async function readUserDetail(context: Context, id: number): Promise<ManagedUserDetail> {
  const user = await readPerson(context, id);
  const phones = await listPhones(context, user);
  const [lastLogin] = await listSessions(context, id);
  return {
    ...toManagedUser(context, user),
    other_phones: phones.filter(({ is_main }) => !is_main).map(({ phone }) => phone),
    last_seen_at: lastLogin?.last_used_at ?? null,
    history: await historyOfUser(context, id),
  };
}

export async function listUserListings(
  context: Context,
  { id, limit, offset }: { id: number; limit: number; offset: number },
) {
  await readPerson(context, id);
  const isTheirs = eq(listings.user_id, id);
  const rows = await selectBriefs(context)
    .where(isTheirs)
    .orderBy(desc(listings.id))
    .limit(limit)
    .offset(offset);
  return {
    items: rows.map((row) => toBrief(context, row)),
    total: await context.db().$count(listings, isTheirs),
  };
}
