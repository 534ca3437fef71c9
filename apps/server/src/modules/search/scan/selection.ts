import { findCategory } from '@chophien/domain';
import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { SQL } from 'drizzle-orm';
import { facetOf, facetTerm } from '../terms';
import { ANYTHING, allOf, type Condition, having } from './condition';

/** Which documents are wanted. Counters can tell how many when there is no `condition`. */
export interface Selection {
  /** Of either level. */
  categoryId?: number;
  facets: string[];
  condition?: Condition;
  /** Names a few listings by id, which a scan then starts from. The condition holds it too. */
  among?: SQL;
}

export const EVERYTHING: Selection = { facets: [] };

export function narrowed(selection: Selection, condition: Condition): Selection {
  const both = allOf(condition, selection.condition ?? ANYTHING);
  return both.needs.length > 0 || both.check ? { ...selection, condition: both } : selection;
}

/** The column, and the facet, that holds a category. */
export function categoryKeyOf(categoryId: number) {
  return findCategory(CATEGORY_TREE, categoryId)?.child ? 'subcategory_id' : 'category_id';
}

/** All that it asks, as one condition. */
export function conditionOf({ categoryId, facets, condition = ANYTHING }: Selection): Condition {
  const category = categoryId === undefined ? [] : [facetOf(categoryKeyOf(categoryId), categoryId)];
  return allOf(condition, having(...[...facets, ...category].map(facetTerm)));
}
