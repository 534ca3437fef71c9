import {
  bankAccountSchema,
  depositAmountSchema,
  depositSchema,
  idSchema,
  listOf,
  type PaymentGateway,
  pagingShape,
  paymentMethodSchema,
  transferOrderSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export * from './paymentStaff';

const returnPathSchema = z
  .string()
  .check(
    z.maxLength(500),
    z.regex(/^\/(?![/\\])[^\s\\]*$/, 'Địa chỉ quay về phải là một trang của website này.'),
  );

export const getPaymentMethods = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/payment-methods',
  summary: 'The ways to pay that are switched on',
  access: 'user',
  input: z.object({}),
  output: listOf(paymentMethodSchema),
});

export const createDeposit = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/users/deposit',
  summary: 'Start a top-up; the same request_id answers the same one',
  access: 'user',
  owns: { field: 'invoice_id', kind: 'invoice' },
  input: z.object({
    amount: depositAmountSchema,
    request_id: z.uuid(),
    /** An open invoice, which the server pays once the money is in. */
    invoice_id: z.optional(idSchema),
    /** Where the payer lands after the provider's page, with `deposit=ID` added to the query. */
    return_path: z.optional(returnPathSchema),
  }),
  output: depositSchema,
});

export const getDeposits = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/users/user-deposits',
  summary: 'Own top-ups, the newest first',
  access: 'user',
  input: z.object(pagingShape()),
  output: listOf(depositSchema),
});

export const getDeposit = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/deposits/{id}',
  summary: 'How a top-up stands, after asking every provider that has an open order for it',
  access: 'user',
  owns: { field: 'id', kind: 'deposit' },
  input: z.object({ id: idSchema }),
  output: depositSchema,
});

export const cancelDeposit = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/deposits/{id}/cancel',
  summary: 'Stop waiting for a top-up. Money that still arrives is credited, and buys nothing',
  access: 'user',
  owns: { field: 'id', kind: 'deposit' },
  input: z.object({ id: idSchema }),
  output: depositSchema,
});

/* @__NO_SIDE_EFFECTS__ */
function checkoutAt(gateway: PaymentGateway) {
  return defineCall({
    service: 'wallet',
    method: 'POST',
    path: `/v1/${gateway}/checkout`,
    summary: `The address at which to pay a top-up through ${gateway}`,
    access: 'user',
    owns: { field: 'id', kind: 'deposit' },
    input: z.object({ id: idSchema }),
    output: z.object({ pay_url: z.string() }),
  });
}

/* @__NO_SIDE_EFFECTS__ */
function statusAt(gateway: PaymentGateway) {
  return defineCall({
    service: 'wallet',
    method: 'GET',
    path: `/v1/${gateway}/status/{id}`,
    summary: `How a top-up stands, after asking ${gateway}`,
    access: 'user',
    owns: { field: 'id', kind: 'deposit' },
    input: z.object({ id: idSchema }),
    output: depositSchema,
  });
}

export const momoCheckout = checkoutAt('momo');
export const zalopayCheckout = checkoutAt('zalopay');
export const vnpayCheckout = checkoutAt('vnpay');
export const payosCheckout = checkoutAt('payos');

export const getMomoStatus = statusAt('momo');
export const getZalopayStatus = statusAt('zalopay');
export const getVnpayStatus = statusAt('vnpay');
export const getPayosStatus = statusAt('payos');

export const settleBankPayments = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/payos/balance',
  summary: 'Ask payOS about own open bank payments, then answer the balance',
  access: 'user',
  input: z.object({}),
  output: z.object({ main: z.int(), promotional: z.int() }),
});

export const getBanks = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/banks',
  summary: 'The operator’s bank accounts',
  access: 'user',
  input: z.object({}),
  output: listOf(bankAccountSchema),
});

export const createTransferQr = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/banks/qrcode',
  summary: 'A VietQR code that pays a top-up into one of those accounts, by default the first',
  access: 'user',
  owns: { field: 'id', kind: 'deposit' },
  input: z.object({ id: idSchema, bank_id: z.optional(idSchema) }),
  output: transferOrderSchema,
});
