import type { AuditEntry } from '@chophien/domain';
import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { findPeople } from '../account';
import { listings } from '../listing';
import { describeFields, userIdsIn } from './details';
import type { AuditRow } from './tables';
import { TARGET_WORDS } from './targetWords';

type Names = Record<'user' | 'listing', (id: number) => string | undefined>;

function describeTarget(
  { target_kind, target_id, target_name }: AuditRow,
  names: Names,
): AuditEntry['target'] {
  const words = TARGET_WORDS[target_kind];
  if (!words) return null;

  const id = Number(target_id);
  const name = words.is ? names[words.is](id) : target_name;
  const which = name && words.is !== 'user' ? `“${name}”` : name || (id ? `số ${id}` : '');
  return {
    label: `${words.noun} ${which}`.trim(),
    url: id && words.opens ? `${words.page}?id=${id}` : words.page,
  };
}

/** Entries as people read them. Users and listings have today's names, so erased ones have none. */
export async function describeEntries(context: Context, rows: AuditRow[]): Promise<AuditEntry[]> {
  const targets = (kind: keyof Names) =>
    rows.flatMap((row) =>
      TARGET_WORDS[row.target_kind]?.is === kind ? Number(row.target_id) || [] : [],
    );
  const people = await findPeople(context, [
    ...targets('user'),
    ...rows.flatMap(({ actor_id, input }) => [actor_id ?? 0, ...userIdsIn(input)]),
  ]);
  const titles = await context
    .db()
    .select({ id: listings.id, title: listings.title })
    .from(listings)
    .where(inArray(listings.id, targets('listing')));
  const names: Names = {
    user: (id) => people.get(id)?.name,
    listing: (id) => titles.find((row) => row.id === id)?.title,
  };

  return rows.map((row) => ({
    id: row.id,
    created_at: row.created_at.toISOString(),
    actor: people.get(row.actor_id ?? 0) ?? null,
    action: row.action,
    target: describeTarget(row, names),
    details: describeFields(row.input, names.user),
  }));
}
