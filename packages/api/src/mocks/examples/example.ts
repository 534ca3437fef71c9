import { sampleListings } from '@chophien/domain/samples';
import type { InputOf, OutputOf, ParsedInputOf } from '../../contract/call';
import type { CallName, Calls } from '../../contract/registry';

/** An example answer. Undefined stands for 404. */
export type Example<Name extends CallName> = (
  input: ParsedInputOf<Calls[Name]>,
) => OutputOf<Calls[Name]> | undefined;

/** A feature's share `satisfies Partial<Examples>`. */
export type Examples = { [Name in CallName]: Example<Name> };

/** Valid inputs, for the calls whose fields `COMMON_INPUT` does not fill. */
export type ExampleInputs = { [Name in CallName]?: Partial<InputOf<Calls[Name]>> };

export const EXAMPLE_TOKEN = 'example-token';

const EXAMPLE_TOTAL = 412;

export function list<Item>(items: Item[] | undefined, total = items?.length ?? 0) {
  return items && { items, total };
}

export function listingPage(input: { category_id?: number; limit: number; offset: number }) {
  const { category_id, limit, offset } = input;
  const count = Math.max(0, Math.min(limit, EXAMPLE_TOTAL - offset));
  return {
    items: sampleListings({ count, seed: offset + 1, categoryId: category_id }),
    total: EXAMPLE_TOTAL,
  };
}
