import { findCategory } from '../category/tree';
import type { PostingConfig } from '../posting/config';
import { formOf } from './forms';
import { FORM_DEFAULTS } from './forms/form';
import { CATEGORY_TREE } from './tree';

/** The form of a category that takes listings: a subcategory, or a root that has none. */
export function postingConfigFor(categoryId: number): PostingConfig | undefined {
  const path = findCategory(CATEGORY_TREE, categoryId);
  const form = formOf(categoryId);
  if (!path || !form) return undefined;

  const { id, highlights, ...questions } = form;
  return {
    category_id: path.root.id,
    subcategory_id: path.child?.id ?? null,
    ...FORM_DEFAULTS,
    ...questions,
  };
}
