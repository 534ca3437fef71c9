import { is } from 'drizzle-orm';
import { PgTransaction } from 'drizzle-orm/pg-core';
import type { Context } from '../../platform/context';

export function isInTransaction({ db }: Context): boolean {
  return is(db(), PgTransaction);
}
