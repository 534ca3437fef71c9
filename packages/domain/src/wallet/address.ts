import * as z from 'zod/mini';
import { listHref, PATH } from '../site';
import { type TransactionFilter, transactionFilterSchema } from './schemas';

export const TRANSACTION_EXPORT_LIMIT = 20_000;

export const BACKWARD_PERIOD = 'Ngày kết thúc phải từ ngày bắt đầu trở đi.';

export function transactionsUrl(
  filter: TransactionFilter,
  { page = 1, id }: { page?: number; id?: number } = {},
): string {
  return listHref(PATH.transactions, { ...filter, id }, page);
}

/** The filter in an address. What makes no sense is left out, and reversed days are swapped. */
export function readTransactionFilter(query: {
  get(key: string): string | null;
}): TransactionFilter {
  const { shape } = transactionFilterSchema;
  const from = z.safeParse(shape.from, query.get('from')).data;
  const to = z.safeParse(shape.to, query.get('to')).data;
  return {
    type: z.safeParse(shape.type, query.get('type')).data,
    balance: z.safeParse(shape.balance, query.get('balance')).data,
    ...(from && to && to < from ? { from: to, to: from } : { from, to }),
  };
}
