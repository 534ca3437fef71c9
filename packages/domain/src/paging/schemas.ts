import * as z from 'zod/mini';
import { PAGING } from './paginate';

/** The `limit` and `offset` of a list call. A limit above the maximum is the maximum. */
export function pagingShape(defaultLimit: number = PAGING.defaultLimit) {
  const limit = z.int().check(
    z.gte(1),
    z.overwrite((value: number) => Math.min(value, PAGING.maxLimit)),
  );
  return {
    limit: z._default(limit, defaultLimit),
    offset: z._default(z.int().check(z.gte(0), z.lte(PAGING.maxOffset)), 0),
  };
}

export function listOf<Item extends z.ZodMiniType>(item: Item) {
  return z.object({ items: z.array(item), total: z.int() });
}
