import * as z from 'zod/mini';
import { DEPOSIT_MESSAGES, MAX_DEPOSIT, MIN_DEPOSIT } from './amount';
import { PAYMENT_PROVIDERS } from './providers';

export const paymentProviderSchema = z.enum(PAYMENT_PROVIDERS);

export const depositAmountSchema = z
  .int(DEPOSIT_MESSAGES.unreadable)
  .check(
    z.gte(MIN_DEPOSIT, DEPOSIT_MESSAGES.tooSmall),
    z.lte(MAX_DEPOSIT, DEPOSIT_MESSAGES.tooLarge),
  );

/** Only `paid` is final: any other top-up can be paid again, and late money still counts. */
export const depositStatusSchema = z.enum(['pending', 'paid', 'failed', 'cancelled', 'expired']);
export type DepositStatus = z.infer<typeof depositStatusSchema>;

export const depositSchema = z.object({
  id: z.int(),
  /** What people quote to support, and write in a transfer's note. */
  code: z.string(),
  status: depositStatusSchema,
  amount: z.int(),
  /** The one that paid, or else the last one picked. */
  provider: z.nullable(paymentProviderSchema),
  /** The open invoice that the server pays once the money is in. */
  invoice_id: z.nullable(z.int()),
  /** Money arrived that does not fit, such as another amount, and waits for staff. */
  under_review: z.boolean(),
  created_at: z.string(),
  expires_at: z.string(),
  paid_at: z.nullable(z.string()),
});
export type Deposit = z.infer<typeof depositSchema>;

export const paymentMethodSchema = z.object({
  provider: paymentProviderSchema,
  /** A simulator stands in for it, and no real money moves. */
  simulated: z.boolean(),
});
export type PaymentMethod = z.infer<typeof paymentMethodSchema>;

export const bankAccountSchema = z.object({
  /** Its place in the operator's list, from 1. */
  id: z.int(),
  bin: z.string(),
  bank_name: z.string(),
  account_number: z.string(),
  account_name: z.string(),
});
export type BankAccount = z.infer<typeof bankAccountSchema>;

export const transferOrderSchema = z.object({
  bank: bankAccountSchema,
  amount: z.int(),
  memo: z.string(),
  /** The VietQR payload, to be drawn as a QR code. */
  qr_code: z.string(),
  /** In the demo, the page that makes this transfer. */
  simulator_url: z.nullable(z.string()),
});
/** All that a payer needs for a bank transfer. */
export type TransferOrder = z.infer<typeof transferOrderSchema>;
