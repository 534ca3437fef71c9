import type { Need } from '@chophien/domain/query';
import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';

/** Terms hold no quote or backslash, whatever was typed. */
function allOf(needs: Need[]): string {
  const way = (terms: string[]) => terms.map((term) => `'${term}'`).join(' & ');
  return needs.map((need) => `(${need.map(way).join(' | ')})`).join(' & ');
}

/** Whether a vector meets every need of any one of the lists. */
export function meets(vector: SQLWrapper, ...lists: Need[][]): SQL {
  if (lists.some((needs) => needs.length === 0)) return sql`true`;
  return sql`(${vector} @@ ${lists.map(allOf).join(' | ')}::tsquery)`;
}
