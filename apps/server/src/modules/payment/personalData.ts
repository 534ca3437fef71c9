import { and, eq } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { deposits, receipts } from './tables';

/** Top-ups and payments are accounting records, so they outlive the account. */
export const paymentPersonalData: PersonalData = {
  async export({ db }, userId) {
    const { code, amount, status, provider, created_at, paid_at } = deposits;
    const { content, reference, received_at } = receipts;
    return {
      deposits: await db()
        .select({ code, amount, status, provider, created_at, paid_at })
        .from(deposits)
        .where(eq(deposits.user_id, userId))
        .orderBy(deposits.id),
      payments: await db()
        .select({ amount: receipts.amount, content, reference, received_at })
        .from(receipts)
        .where(and(eq(receipts.user_id, userId), eq(receipts.status, 'credited')))
        .orderBy(receipts.id),
    };
  },

  /** A bank's note often holds the payer's name. One that still waits for staff is needed whole. */
  async erase({ db }, userId) {
    await db()
      .update(receipts)
      .set({ content: '' })
      .where(and(eq(receipts.user_id, userId), eq(receipts.status, 'credited')));
  },
};
