import type { SearchFilters } from '@chophien/domain';
import { completionsOf, toWords } from '@chophien/domain/query';
import { and, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { isLive, listings } from '../listing';
import { matching } from './filters';
import { isOwnDocument } from './queries';
import { searchDocuments } from './tables';

export async function suggest(context: Context, { q = '', category_id }: SearchFilters) {
  const typed = toWords(q);
  if (typed.length === 0) return [];
  const query = `${typed.map(({ key }) => `'${key}'`).join(' & ')}:*`;
  const rows = await context
    .db()
    .select({ title: listings.title })
    .from(listings)
    .innerJoin(searchDocuments, isOwnDocument)
    .where(
      and(
        isLive(context.now()),
        matching({ category_id }),
        sql`${searchDocuments.title_terms} @@ ${query}::tsquery`,
      ),
    )
    .limit(60);
  return completionsOf(
    typed,
    rows.map(({ title }) => title),
  )
    .slice(0, 8)
    .map(({ text }) => ({ label: text, filters: { q: text, category_id } }));
}
