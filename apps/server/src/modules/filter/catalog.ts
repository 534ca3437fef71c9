import { createChoiceNamer, filterConfigFor, findCategory, vietnamYear } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import type { Context } from '../../platform/context';

const CATALOG = { CATEGORY_TREE, postingConfigFor, brandsOf };

export const nameChoices = createChoiceNamer(CATALOG);

export function configOf(context: Context, categoryId: number | undefined) {
  return filterConfigFor(CATALOG, categoryId, vietnamYear(context.now()));
}

/** Whether a search can be narrowed by category: it has none, or a root with several children. */
export function hasCategoriesBelow(categoryId: number | undefined): boolean {
  const path = findCategory(CATEGORY_TREE, categoryId);
  return !path || (!path.child && path.root.children.length > 1);
}
