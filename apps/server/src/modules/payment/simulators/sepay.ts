import { createHmac } from 'node:crypto';
import { SECOND_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import type { Context } from '../../../platform/context';
import { MERCHANT } from './accounts';
import { bankReferenceOf, jsonPost, localTime, type Reporter } from './books';

const WEBHOOK_PATH = '/payments/sepay/callback';

/** It watches the bank account, so it reports what was paid through payOS too. */
export function simulateSepay({ now }: Context): Reporter {
  return {
    callbackFor(payment) {
      if (payment.status !== 'paid') return undefined;
      const { account, content = '' } = payment.fields;
      const transfer = {
        id: payment.id,
        gateway: 'Ngân hàng mô phỏng',
        transactionDate: localTime(payment.changed_at),
        accountNumber: account,
        code: /CP[A-Z0-9]{7}/.exec(content)?.[0] ?? null,
        content,
        transferType: 'in',
        transferAmount: payment.amount,
        accumulated: 0,
        subAccount: null,
        referenceCode: bankReferenceOf(payment),
        description: '',
      };

      const timestamp = String(Math.floor(now() / SECOND_MS));
      const signature = createHmac('sha256', MERCHANT.sepaySecret)
        .update(`${timestamp}.${JSON.stringify(transfer)}`)
        .digest('hex');
      const headers = {
        'X-SePay-Timestamp': timestamp,
        'X-SePay-Signature': `sha256=${signature}`,
      };
      return jsonPost(WEBHOOK_PATH, transfer, headers);
    },

    isAcknowledged: async (response) =>
      z.safeParse(z.object({ success: z.literal(true) }), await response.json()).success,
  };
}
