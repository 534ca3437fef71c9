import {
  type AllowanceKind,
  DAY_MS,
  type Membership,
  PLAN_DAYS,
  type PlanContents,
} from '@chophien/domain';
import { and, eq, gt } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { grantAllowance, moveExtraListings } from '../promotion';
import { memberships } from './tables';

interface NewMembership {
  userId: number;
  invoiceId: number;
  planId: number;
  name: string;
  contents: PlanContents;
}

const keyOf = (invoiceId: number, planId: number, kind: AllowanceKind) =>
  `plan:${invoiceId}:${planId}:${kind}`;

/** Those that run or are still to start, the first to end first. */
export async function membershipsOf({ db, now }: Context, userId: number): Promise<Membership[]> {
  const rows = await db()
    .select()
    .from(memberships)
    .where(and(eq(memberships.user_id, userId), gt(memberships.ends_at, new Date(now()))))
    .orderBy(memberships.ends_at);
  return rows.map(({ plan_id, name, invoice_id, starts_at, ends_at }) => ({
    plan_id,
    name,
    invoice_id,
    starts_at: starts_at.toISOString(),
    ends_at: ends_at.toISOString(),
  }));
}

/**
 * The same plan again follows the one that runs. Its extra listings wait until then, while its
 * push-ups and VIP days can be used at once.
 */
export async function startMembership(context: Context, membership: NewMembership) {
  const { userId, invoiceId, planId, name, contents } = membership;
  const last = (await membershipsOf(context, userId)).findLast(({ plan_id }) => plan_id === planId);
  const starts_at = new Date(last?.ends_at ?? context.now());
  const ends_at = new Date(starts_at.getTime() + PLAN_DAYS * DAY_MS);
  await context
    .db()
    .insert(memberships)
    .values({ user_id: userId, plan_id: planId, name, invoice_id: invoiceId, starts_at, ends_at });

  const grants = [
    { kind: 'extra_listing', count: contents.extra_listings, startsAt: starts_at },
    { kind: 'push_up', count: contents.push_ups },
    { kind: 'vip_day', count: contents.vip_days },
  ] as const;
  for (const grant of grants.filter(({ count }) => count > 0)) {
    const key = keyOf(invoiceId, planId, grant.kind);
    await grantAllowance(context, { ...grant, userId, invoiceId, key, expiresAt: ends_at });
  }
  return { starts_at, ends_at };
}

/** Removes what an invoice bought. Renewals that waited behind it move up, to leave no gap. */
export async function endMemberships(context: Context, invoiceId: number): Promise<void> {
  const { db, now } = context;
  const ended = await db()
    .delete(memberships)
    .where(eq(memberships.invoice_id, invoiceId))
    .returning();

  for (const { user_id, plan_id, starts_at, ends_at } of ended) {
    const freed = ends_at.getTime() - Math.max(now(), starts_at.getTime());
    if (freed <= 0) continue;
    const renewals = await db()
      .select()
      .from(memberships)
      .where(
        and(
          eq(memberships.user_id, user_id),
          eq(memberships.plan_id, plan_id),
          gt(memberships.ends_at, ends_at),
        ),
      );

    for (const renewal of renewals) {
      const term = {
        starts_at: new Date(renewal.starts_at.getTime() - freed),
        ends_at: new Date(renewal.ends_at.getTime() - freed),
      };
      await db().update(memberships).set(term).where(eq(memberships.id, renewal.id));
      await moveExtraListings(context, keyOf(renewal.invoice_id, plan_id, 'extra_listing'), term);
    }
  }
}
