import { formatExactPrice, pointsForSpend, spendCountsUntil } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { lockUser } from '../account';
import { addPoints } from './points';
import { settleRank } from './rank';
import { loyaltySpends } from './tables';

interface Spend {
  invoiceId: number;
  /** Đồng of the main balance. */
  main: number;
}

/** Counts a paid invoice towards points and rank, once. Answers its points. */
export async function earnFromSpend(
  context: Context,
  { userId, invoiceId, main }: Spend & { userId: number },
): Promise<number> {
  if (main <= 0) return 0;
  const points = pointsForSpend(main);

  await context.transaction(async () => {
    await lockUser(context, userId);
    const counts_until = new Date(spendCountsUntil(context.now()));
    const [counted] = await context
      .db()
      .insert(loyaltySpends)
      .values({ invoice_id: invoiceId, user_id: userId, amount: main, counts_until })
      .onConflictDoNothing()
      .returning();
    if (!counted) return;

    await addPoints(context, {
      user_id: userId,
      kind: 'earned',
      points,
      description: `Mua dịch vụ ${formatExactPrice(main)}`,
      invoice_id: invoiceId,
    });
    await settleRank(context, userId);
  });
  return points;
}

/**
 * Takes back what `main` đồng of an invoice earned, and never more than is left of it. Points that
 * were already exchanged leave a debt, which later purchases pay off. Answers the points taken.
 */
export function takeBackSpend(context: Context, { invoiceId, main }: Spend): Promise<number> {
  const ofInvoice = eq(loyaltySpends.invoice_id, invoiceId);
  const read = async () => (await context.db().select().from(loyaltySpends).where(ofInvoice))[0];

  return context.transaction(async () => {
    const userId = (await read())?.user_id;
    if (userId === undefined || main <= 0) return 0;
    await lockUser(context, userId);

    const before = (await read())?.amount ?? 0;
    const after = Math.max(0, before - main);
    const points = pointsForSpend(before) - pointsForSpend(after);
    await context.db().update(loyaltySpends).set({ amount: after }).where(ofInvoice);
    await addPoints(context, {
      user_id: userId,
      kind: 'taken_back',
      points: -points,
      description: `Hoàn tiền ${formatExactPrice(before - after)}`,
      invoice_id: invoiceId,
    });
    await settleRank(context, userId);
    return points;
  });
}
