import { findCategory, type PricingRules } from '@chophien/domain';
import { CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import type { AdRecord } from './record';
import { quote, RowRefusal } from './refusal';

function findPath(field: string, value: string | number) {
  const id = /^\s*\d+(\.0+)?\s*$/.test(String(value)) ? Number(value) : undefined;
  const path = findCategory(CATEGORY_TREE, id);
  if (!path) throw new RowRefusal(`${field} ${quote(value)} is not the id of a category`);
  return path;
}

/** A row may name either level. A root with one child stands for that child. */
export function readCategory({ category_id, subcategory_id }: AdRecord['fields']) {
  if (category_id == null) throw new RowRefusal('category_id is missing');

  const named = findPath('category_id', category_id);
  const { root, child } = subcategory_id ? findPath('subcategory_id', subcategory_id) : named;
  if (root !== named.root || (named.child && named.child !== child)) {
    throw new RowRefusal('subcategory_id does not belong to category_id');
  }

  // A root with several children takes any price that one of them would.
  const leaves = child ? [child] : root.children;
  const configs = [root, ...leaves].flatMap(({ id }) => postingConfigFor(id) ?? []);
  const rules: PricingRules = {
    pricing: configs[0]?.pricing ?? 'price',
    price_units: configs.flatMap(({ price_units }) => price_units),
  };
  const leaf = leaves.length === 1 ? leaves[0] : undefined;
  return { ids: { category_id: root.id, subcategory_id: leaf?.id ?? null }, rules };
}
