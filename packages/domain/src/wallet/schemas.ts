import * as z from 'zod/mini';
import { bookDaySchema } from './days';
import { TRANSACTION_TYPES } from './transactionTypes';

export const transactionTypeSchema = z.enum(TRANSACTION_TYPES);

/** One transfer of the ledger, as one of its users sees it. */
export const transactionSchema = z.object({
  id: z.int(),
  type: transactionTypeSchema,
  description: z.string(),
  /** The page of its top-up or invoice. */
  url: z.nullable(z.string()),
  /** The change of each balance, and both together. Negative when money left. */
  main: z.int(),
  promotional: z.int(),
  amount: z.int(),
  main_after: z.int(),
  promotional_after: z.int(),
  created_at: z.string(),
});
export type Transaction = z.infer<typeof transactionSchema>;

export const transactionFilterSchema = z.object({
  type: z.optional(transactionTypeSchema),
  /** Only those that changed this balance. */
  balance: z.optional(z.enum(['main', 'promotional'])),
  /** Days in Vietnam, both included. */
  from: z.optional(bookDaySchema),
  to: z.optional(bookDaySchema),
});
export type TransactionFilter = z.infer<typeof transactionFilterSchema>;

export const transactionPageSchema = z.object({
  items: z.array(transactionSchema),
  total: z.int(),
  /** Sums over all that match, not only this page. Neither is negative. */
  money_in: z.int(),
  money_out: z.int(),
});
export type TransactionPage = z.infer<typeof transactionPageSchema>;
