import { isNull, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { POLICIES } from './policies';
import { articles, offices } from './tables';

/** A policy follows the program's text until a member of staff has edited it. */
async function writePolicies({ db, now }: Context): Promise<void> {
  const time = new Date(now());
  const { title, summary, body, updated_by } = articles;
  await db()
    .insert(articles)
    .values(
      POLICIES.map((policy, position) => ({
        ...policy,
        kind: 'policy' as const,
        position,
        published_at: time,
        updated_at: time,
      })),
    )
    .onConflictDoUpdate({
      target: articles.code,
      set: {
        title: sql`excluded.title`,
        summary: sql`excluded.summary`,
        body: sql`excluded.body`,
        updated_at: time,
        version: sql`${articles.version} + 1`,
      },
      setWhere: sql`${isNull(updated_by)}
        and (${title}, ${summary}, ${body}) <> (excluded.title, excluded.summary, excluded.body)`,
    });
}

async function writeOffices({ db, now, settings }: Context): Promise<void> {
  if (!settings.offices) return;
  // Servers that start together would otherwise each add the list.
  await db().execute(sql`lock table ${offices} in exclusive mode`);
  await db().delete(offices);

  const updated_at = new Date(now());
  const rows = settings.offices.map((office, position) => ({ ...office, position, updated_at }));
  if (rows.length > 0) await db().insert(offices).values(rows);
}

/** Runs at every start, in every mode: stores the policies, and the offices that the settings list. */
export function prepareContent(context: Context): Promise<void> {
  return context.transaction(async () => {
    await writePolicies(context);
    await writeOffices(context);
  });
}
