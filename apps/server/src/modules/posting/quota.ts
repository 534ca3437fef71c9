import {
  FREE_QUOTA,
  findCategory,
  POSTING_FAILURE_CODE,
  quotaExceededMessage,
} from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { countLiveByRoot } from '../listing';

/** A guest has used none. */
export async function quotasOf(context: Context, userId: number | undefined) {
  const used = userId === undefined ? undefined : await countLiveByRoot(context, userId);
  return CATEGORY_TREE.map(({ id }) => ({
    category_id: id,
    limit: FREE_QUOTA,
    used: used?.get(id) ?? 0,
  }));
}

/** Call it with the user locked, or parallel posts would all see the same count. */
export async function assertWithinQuota(context: Context, userId: number, rootId: number) {
  const used = (await countLiveByRoot(context, userId)).get(rootId) ?? 0;
  if (used < FREE_QUOTA) return;

  const { root } = found(findCategory(CATEGORY_TREE, rootId));
  throw brokenRule(POSTING_FAILURE_CODE.quotaExceeded, quotaExceededMessage(root.name));
}
