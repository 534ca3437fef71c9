import { PATH, type PointEntry, type PointEntryKind } from '@chophien/domain';
import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { pointEntries } from './tables';

function toPointEntry(row: typeof pointEntries.$inferSelect): PointEntry {
  const { id, kind, points, balance_after, description, invoice_id, coupon_id } = row;
  const giftUrl = coupon_id ? PATH.coupons : PATH.myListings;
  return {
    ...{ id, kind, points, balance_after, description },
    url: invoice_id ? `${PATH.invoices}?id=${invoice_id}` : giftUrl,
    created_at: row.created_at.toISOString(),
  };
}

/** Newest first. Without a page, all of them. */
export async function listPointEntries(
  { db }: Context,
  userId: number,
  page?: { kind?: PointEntryKind; limit: number; offset: number },
) {
  const chosen = and(
    eq(pointEntries.user_id, userId),
    page?.kind && eq(pointEntries.kind, page.kind),
  );
  const ordered = db().select().from(pointEntries).where(chosen).orderBy(desc(pointEntries.id));
  const rows = await (page ? ordered.limit(page.limit).offset(page.offset) : ordered);
  return { items: rows.map(toPointEntry), total: await db().$count(pointEntries, chosen) };
}
