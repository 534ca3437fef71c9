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
import { allowancesOf, coveredListingIds } from '../promotion';

/**
 * How a user's live listings, but for `except`, fill the free places. A member plan's extra places
 * serve any root, and `spare` of them are still open.
 */
async function usageOf(context: Context, userId: number, except: number[]) {
  const rows = await context
    .db()
    .select({ id: listings.category_id, total: count() })
    .from(listings)
    .where(
      and(eq(listings.user_id, userId), isLive(context.now()), notInArray(listings.id, except)),
    )
    .groupBy(listings.category_id);
  const { extra_listing: extra } = await allowancesOf(context, userId);
  const taken = rows.reduce((sum, { total }) => sum + Math.max(0, total - FREE_QUOTA), 0);

  return {
    usedIn: (rootId: number) => rows.find(({ id }) => id === rootId)?.total ?? 0,
    extra,
    spare: Math.max(0, extra - taken),
  };
}

const NO_USAGE = { usedIn: () => 0, extra: 0, spare: 0 };

/** The places in use in each root category. A guest has used none. */
export async function quotasOf(context: Context, userId: number | undefined) {
  const { usedIn, extra, spare } =
    userId === undefined
      ? NO_USAGE
      : await usageOf(context, userId, await coveredListingIds(context, userId));

  return CATEGORY_TREE.map(({ id }) => {
    const used = usedIn(id);
    const borrowed = Math.min(extra, Math.max(0, used - FREE_QUOTA));
    return { category_id: id, limit: FREE_QUOTA + borrowed + spare, used };
  });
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

  const covered = await coveredListingIds(context, user_id);
  if (id !== undefined && covered.includes(id)) return true;

  const { usedIn, spare } = await usageOf(context, user_id, id ? [id, ...covered] : covered);
  return usedIn(category_id) < FREE_QUOTA || spare > 0;
}

export function quotaExceeded(rootId: number): ApiError {
  const { root } = found(findCategory(CATEGORY_TREE, rootId));
  return brokenRule(POSTING_FAILURE_CODE.quotaExceeded, quotaExceededMessage(root.name));
}
