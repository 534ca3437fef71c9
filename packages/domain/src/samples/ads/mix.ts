import { CATEGORY_TREE } from '../../catalog';
import { CATEGORY } from '../../category/ids';
import type { Random } from '../random';

/** Listings in a hundred, by root. */
const SHARES: Record<number, number> = {
  [CATEGORY.property]: 28,
  [CATEGORY.job]: 8,
  [CATEGORY.car]: 12,
  [CATEGORY.motorbike]: 12,
  [CATEGORY.service]: 4,
  [CATEGORY.electronics]: 12,
  [CATEGORY.appliance]: 6,
  [CATEGORY.furniture]: 5,
  [CATEGORY.fashion]: 6,
  [CATEGORY.hobby]: 7,
};

/** A category that takes listings, at or under `within` when that is given. */
export function pickCategory(random: Random, within?: number): number {
  const leaves = CATEGORY_TREE.flatMap((root) => {
    const ids = (root.children.length > 0 ? root.children : [root]).map(({ id }) => id);
    return ids
      .filter((id) => within === undefined || within === root.id || within === id)
      .map((id) => [id, (SHARES[root.id] ?? 1) / ids.length] as const);
  });
  if (leaves.length === 0) throw new Error(`There is no category ${within}.`);
  return random.weighted(leaves);
}
