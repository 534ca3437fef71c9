import type { Choice } from '../category/schemas';

/** Ids by name, in the order shown. Listings store the ids, so one is never changed or reused. */
export type ChoiceTable = Record<string, number>;

export function toChoices(table: ChoiceTable): Choice[] {
  return Object.entries(table).map(([name, id]) => ({ id, name }));
}
