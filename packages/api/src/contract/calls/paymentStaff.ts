import {
  idSchema,
  listOf,
  MAX_PRICE,
  pagingShape,
  phoneSchema,
  receiptSchema,
  receiptStatusSchema,
  textSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getReceipts = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/admin/transfers',
  summary: 'Payments received: the unmatched oldest first, the others newest first',
  access: 'administrator',
  input: z.object({ status: z._default(receiptStatusSchema, 'unmatched'), ...pagingShape() }),
  output: listOf(receiptSchema),
});

export const findPayer = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/admin/transfers/payer',
  summary: 'Whose wallet a phone number means, to be checked before crediting it',
  access: 'administrator',
  input: z.object({ phone: phoneSchema }),
  output: z.object({ user_id: z.int(), full_name: z.string() }),
});

export const assignReceipt = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/admin/transfers/{id}/assign',
  summary: 'Credit an unmatched or dismissed payment, in full, to a user',
  access: 'administrator',
  action: 'Cộng khoản chuyển vào ví',
  input: z.object({ id: idSchema, user_id: idSchema }),
  output: z.object({}),
});

export const dismissReceipt = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/admin/transfers/{id}/dismiss',
  summary: 'Set aside an unmatched payment that is no top-up. It can still be assigned later',
  access: 'administrator',
  action: 'Bỏ qua khoản chuyển',
  input: z.object({ id: idSchema, note: textSchema({ label: 'Lý do', min: 3, max: 300 }) }),
  output: z.object({}),
});

export const recordReceipt = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/admin/transfers',
  summary: 'Enter a transfer from the bank’s statement; it is matched like a reported one',
  access: 'administrator',
  action: 'Ghi khoản chuyển từ sao kê',
  input: z.object({
    amount: z
      .int('Số tiền cần là một số, ví dụ 200.000.')
      .check(z.gte(1, 'Số tiền phải lớn hơn 0.'), z.lte(MAX_PRICE, 'Số tiền quá lớn.')),
    reference: textSchema({ label: 'Mã giao dịch', min: 4, max: 60 }),
    content: textSchema({ label: 'Nội dung', min: 0, max: 500 }),
  }),
  output: z.object({
    status: receiptStatusSchema,
    /** It had been reported or entered before. */
    repeated: z.boolean(),
  }),
});
