import type { JobSummary, ListingSummary } from '@chophien/domain';
import { describeAttributes } from '@chophien/domain/catalog';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findEmployers } from '../business';
import { leafIdOf, listings } from '../listing';

/** Adds what only a job's card shows: who is hiring, and the experience that is asked for. */
export async function toJobCards(
  context: Context,
  summaries: readonly ListingSummary[],
): Promise<JobSummary[]> {
  if (summaries.length === 0) return [];
  const { id, user_id, is_anonymous, category_id, subcategory_id, attributes } = listings;
  const ids = summaries.map((summary) => summary.id);
  const rows = await context
    .db()
    .select({ id, user_id, is_anonymous, category_id, subcategory_id, attributes })
    .from(listings)
    .where(inArray(id, ids));
  const posterIds = rows.filter((row) => !row.is_anonymous).map((row) => row.user_id);
  const employers = await findEmployers(context, posterIds);

  return summaries.map((summary) => {
    const row = rows.find((it) => it.id === summary.id);
    const specs = row ? describeAttributes(leafIdOf(row), row.attributes) : [];
    return {
      ...summary,
      employer: (row && !row.is_anonymous && employers.get(row.user_id)) || null,
      experience: specs.find(({ key }) => key === 'experience')?.value ?? null,
    };
  });
}
