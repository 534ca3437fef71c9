import { and, eq, inArray } from 'drizzle-orm';
import type { Owns } from '../../platform/http/ownership';
import { invoices } from './tables';

export const ownsInvoices: Owns = async ({ db }, userId, ids) => {
  const isOwn = and(eq(invoices.user_id, userId), inArray(invoices.id, ids));
  return (await db().$count(invoices, isOwn)) === ids.length;
};
