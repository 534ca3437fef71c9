import * as z from 'zod/mini';
import { paymentProviderSchema } from './schemas';

export const receiptStatusSchema = z.enum(['unmatched', 'credited', 'dismissed']);
export type ReceiptStatus = z.infer<typeof receiptStatusSchema>;

/** Why money was not credited by itself. */
export const receiptProblemSchema = z.enum([
  'no_code',
  'wrong_amount',
  'other_account',
  'possible_duplicate',
  'held_by_provider',
  'account_closed',
]);
export type ReceiptProblem = z.infer<typeof receiptProblemSchema>;

const payerSchema = z.object({ full_name: z.string(), phone: z.nullable(z.string()) });

export const receiptSchema = z.object({
  id: z.int(),
  provider: paymentProviderSchema,
  status: receiptStatusSchema,
  problem: z.nullable(receiptProblemSchema),
  amount: z.int(),
  /** The transfer's note, as the bank gave it. */
  content: z.string(),
  /** The bank's or the provider's number for it. */
  reference: z.nullable(z.string()),
  received_at: z.string(),
  /** The top-up that it names. */
  deposit: z.nullable(z.object({ code: z.string(), amount: z.int() })),
  /** Who was credited, or else whose top-up it names. */
  user: z.nullable(payerSchema),
  /** Another source reported the same amount at about the same time, and that was credited. */
  has_lookalike: z.boolean(),
  /** Why staff set it aside. */
  note: z.nullable(z.string()),
});
/** One real payment, however many sources reported it. */
export type Receipt = z.infer<typeof receiptSchema>;
