import { findCategory } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';

export const categoryHandlers = {
  getCategoryTree: () => wholeList(CATEGORY_TREE),

  getChildCategories({ id }) {
    const { root, child } = found(findCategory(CATEGORY_TREE, id));
    return wholeList(child ? [] : root.children);
  },

  getBrands: ({ id }) => wholeList(found(brandsOf(id))),
} satisfies Partial<Handlers>;
