import type { AllowanceKind, Allowances } from '@chophien/domain';
import { and, eq, gt, isNull, lte, or, sql, sum } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { lockUser } from '../account';
import { allowances } from './tables';

interface Amount {
  userId: number;
  kind: AllowanceKind;
  count: number;
}

interface Grant extends Amount {
  /** Granted once for each key. Start it with the feature's name. */
  key: string;
  startsAt?: Date;
  expiresAt?: Date;
  invoiceId?: number;
}

function isUsable(userId: number, now: number) {
  return and(
    eq(allowances.user_id, userId),
    sql`${allowances.remaining} > 0`,
    lte(allowances.starts_at, new Date(now)),
    or(isNull(allowances.expires_at), gt(allowances.expires_at, new Date(now))),
  );
}

/** Answers false when the key was used before. */
export async function grantAllowance({ db, now }: Context, grant: Grant): Promise<boolean> {
  const { userId, kind, count, key, startsAt, expiresAt, invoiceId } = grant;
  const rows = await db()
    .insert(allowances)
    .values({
      user_id: userId,
      kind,
      count,
      remaining: count,
      key,
      invoice_id: invoiceId,
      starts_at: startsAt ?? new Date(now()),
      expires_at: expiresAt,
      due_at: kind === 'extra_listing' ? expiresAt : null,
    })
    .onConflictDoNothing()
    .returning({ id: allowances.id });
  return rows.length > 0;
}

/** Takes all or nothing, from what expires first. Answers the grants that gave, and how much. */
export function drawAllowance(context: Context, { userId, kind, count }: Amount) {
  return context.transaction(async () => {
    await lockUser(context, userId);
    const grants = await context
      .db()
      .select()
      .from(allowances)
      .where(and(isUsable(userId, context.now()), eq(allowances.kind, kind)))
      .orderBy(allowances.expires_at, allowances.id);

    let left = count;
    const draws = grants.flatMap((grant) => {
      const taken = Math.min(left, grant.remaining);
      left -= taken;
      return taken > 0 ? { grant, taken } : [];
    });
    if (left > 0) return [];

    for (const { grant, taken } of draws) {
      await context
        .db()
        .update(allowances)
        .set({ remaining: grant.remaining - taken })
        .where(eq(allowances.id, grant.id));
    }
    return draws;
  });
}

/** Answers false, and spends nothing, when the user has too few. */
export async function spendAllowance(context: Context, amount: Amount): Promise<boolean> {
  return (await drawAllowance(context, amount)).length > 0;
}

export async function allowancesOf({ db, now }: Context, userId: number): Promise<Allowances> {
  const rows = await db()
    .select({ kind: allowances.kind, count: sum(allowances.remaining).mapWith(Number) })
    .from(allowances)
    .where(isUsable(userId, now()))
    .groupBy(allowances.kind);

  const held = { push_up: 0, extra_listing: 0, vip_day: 0 };
  for (const { kind, count } of rows) held[kind] = count;
  return held;
}

/** Takes away what is left of an invoice's grants. */
export async function revokeAllowances({ db }: Context, invoiceId: number): Promise<void> {
  await db()
    .update(allowances)
    .set({ remaining: 0, due_at: null })
    .where(eq(allowances.invoice_id, invoiceId));
}

/** Users whose extra listings have run out since their quota was last settled. */
export async function findLapsedHolders({ db, now }: Context, limit: number): Promise<number[]> {
  const rows = await db()
    .select({ id: allowances.user_id })
    .from(allowances)
    .where(lte(allowances.due_at, new Date(now())))
    .orderBy(allowances.due_at)
    .limit(limit);
  return [...new Set(rows.map(({ id }) => id))];
}

export async function closeLapsedAllowances({ db, now }: Context, userId: number): Promise<void> {
  await db()
    .update(allowances)
    .set({ due_at: null })
    .where(and(eq(allowances.user_id, userId), lte(allowances.due_at, new Date(now()))));
}

export async function moveExtraListings(
  { db }: Context,
  key: string,
  { starts_at, ends_at }: { starts_at: Date; ends_at: Date },
): Promise<void> {
  await db()
    .update(allowances)
    .set({ starts_at, expires_at: ends_at, due_at: ends_at })
    .where(eq(allowances.key, key));
}
