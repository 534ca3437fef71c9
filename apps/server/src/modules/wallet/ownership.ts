import { and, eq, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { ledgerEntries } from './tables';

export const ownsTransactions: Owns = async ({ db }, userId, ids) => {
  const rows = await db()
    .selectDistinct({ id: ledgerEntries.transfer_id })
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.user_id, userId), inArray(ledgerEntries.transfer_id, ids)));
  return rows.length === ids.length;
};
