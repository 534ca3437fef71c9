import type { Category, RootCategory } from './schemas';

export interface CategoryPath {
  root: RootCategory;
  child?: Category;
}

/** Finds a category of either level by its id or slug. */
export function findCategory(
  tree: readonly RootCategory[],
  key: number | string | null | undefined,
): CategoryPath | undefined {
  const matches = ({ id, slug }: Category) => id === key || slug === key;
  for (const root of tree) {
    if (matches(root)) return { root };
    const child = root.children.find(matches);
    if (child) return { root, child };
  }
  return undefined;
}

/** The most specific category of a path. */
export function leafOf({ root, child }: CategoryPath): Category {
  return child ?? root;
}
