/** The answer of a list call that has no pages. */
export function wholeList<Item>(items: Item[]) {
  return { items, total: items.length };
}
