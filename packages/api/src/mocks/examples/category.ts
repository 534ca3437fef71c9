import { findCategory } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { type Examples, list } from './example';

export const categoryExamples = {
  getCategoryTree: () => list(CATEGORY_TREE),
  getChildCategories({ id }) {
    const path = findCategory(CATEGORY_TREE, id);
    return list(path && (path.child ? [] : path.root.children));
  },
  getBrands: ({ id }) => list(brandsOf(id)),
} satisfies Partial<Examples>;
