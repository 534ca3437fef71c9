import {
  FREE_QUOTA,
  findCategory,
  POSTING_FAILURE_CODE,
  quotaExceededMessage,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { and, count, eq, isNotNull, notInArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ApiError, brokenRule, found } from '../../platform/http/apiError';
import { users } from '../account';
import { isLive, listings } from '../listing';
import { coveredListingIds } from '../promotion';

async function countLiveExcept({ db, now }: Context, userId: number, except: number[]) {
  const rows = await db()
    .select({ id: listings.category_id, total: count() })
    .from(listings)
    .where(and(eq(listings.user_id, userId), isLive(now()), notInArray(listings.id, except)))
    .groupBy(listings.category_id);
  return new Map(rows.map(({ id, total }) => [id, total]));
}

/** The free places in use in each root category. A guest has used none. */
export async function quotasOf(context: Context, userId: number | undefined) {
  const used =
    userId === undefined
      ? undefined
      : await countLiveExcept(context, userId, [...(await coveredListingIds(context, userId))]);
  return CATEGORY_TREE.map(({ id }) => ({
    category_id: id,
    limit: FREE_QUOTA,
    used: used?.get(id) ?? 0,
  }));
}

/** The import account has none. */
export async function hasQuota({ db }: Context, userId: number): Promise<boolean> {
  return (await db().$count(users, and(eq(users.id, userId), isNotNull(users.system_name)))) === 0;
}

/** Call it with the seller locked, or parallel requests would all see the same count. */
export async function hasRoomFor(
  context: Context,
  { id, user_id, category_id }: { id?: number; user_id: number; category_id: number },
): Promise<boolean> {
  if (!(await hasQuota(context, user_id))) return true;

  const covered = [...(await coveredListingIds(context, user_id))];
  if (id !== undefined && covered.includes(id)) return true;

  const used = await countLiveExcept(context, user_id, id ? [id, ...covered] : covered);
  return (used.get(category_id) ?? 0) < FREE_QUOTA;
}

export function quotaExceeded(rootId: number): ApiError {
  const { root } = found(findCategory(CATEGORY_TREE, rootId));
  return brokenRule(POSTING_FAILURE_CODE.quotaExceeded, quotaExceededMessage(root.name));
}
