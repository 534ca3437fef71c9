import type { ProposedStreet } from '@chophien/domain';
import { and, count, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { districts, unitById } from './gazetteer';
import { provinceLabel } from './names';
import { findListedStreet } from './proposals';
import { type Site, streetProposers, streets } from './tables';

const isProposed = eq(streets.status, 'proposed');

/** The streets that wait for staff, oldest first. */
export async function listProposedStreets(
  { db, now }: Context,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ items: ProposedStreet[]; total: number }> {
  const rows = await db()
    .select({ street: streets, proposers: count(streetProposers.user_id) })
    .from(streets)
    .leftJoin(streetProposers, eq(streetProposers.street_id, streets.id))
    .where(isProposed)
    .groupBy(streets.id)
    .orderBy(streets.id)
    .limit(limit)
    .offset(offset);

  const items = rows.map(({ street: { id, name, district_id, proposed_at }, proposers }) => {
    const district = unitById(districts, district_id);
    return {
      ...{ id, name, district_id, proposers },
      location: `${district.name}, ${provinceLabel(district.city)}`,
      proposed_at: (proposed_at ?? new Date(now())).toISOString(),
    };
  });
  return { items, total: await db().$count(streets, isProposed) };
}

/** An approved street joins the lists, perhaps respelt. A rejected one leaves every address. */
export async function decideStreet(
  context: Context,
  id: number,
  decision: { approve: boolean; name?: string },
): Promise<Site> {
  const { db } = context;
  const [stored] = await db().select().from(streets).where(eq(streets.id, id));
  const { district_id, status, ...street } = found(stored);
  const name = (decision.approve && decision.name) || street.name;

  if (status === 'proposed' && decision.approve) {
    const twin = await findListedStreet(context, district_id, name);
    const message = `Quận, huyện này đã có “${twin?.name}”. Bạn hãy từ chối đề xuất trùng này.`;
    if (twin) throw brokenRule('street_exists', message, 'name');
  }

  const [decided] = await db()
    .update(streets)
    .set({ name, status: decision.approve ? 'approved' : 'rejected' })
    .where(and(eq(streets.id, id), isProposed))
    .returning({ id: streets.id });
  if (!decided) throw brokenRule('already_decided', 'Đề xuất này đã được xử lý.');
  return { id, district_id, name };
}
