import type { Deposit, PaymentGateway } from '@chophien/domain';
import {
  SAMPLE_BANKS,
  SAMPLE_DEPOSIT,
  SAMPLE_DEPOSITS,
  SAMPLE_PAYMENT_METHODS,
  SAMPLE_RECEIPTS,
  SAMPLE_TRANSFER_ORDER,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

const checkoutAt =
  (gateway: PaymentGateway) =>
  ({ id }: { id: number }) => ({ pay_url: `https://pay.example/${gateway}/${id}` });

const paidAt =
  (provider: PaymentGateway) =>
  ({ id }: { id: number }): Deposit => ({
    ...SAMPLE_DEPOSIT,
    id,
    provider,
    status: 'paid',
    paid_at: '2026-03-12T02:57:00.000Z',
  });

export const paymentExamples = {
  getPaymentMethods: () => list(SAMPLE_PAYMENT_METHODS),
  createDeposit: ({ amount, invoice_id = null }) => ({
    ...SAMPLE_DEPOSIT,
    amount,
    invoice_id,
    provider: null,
  }),
  getDeposits: () => list(SAMPLE_DEPOSITS),
  getDeposit: paidAt('momo'),
  cancelDeposit: ({ id }) => ({ ...SAMPLE_DEPOSIT, id, status: 'cancelled' }),
  momoCheckout: checkoutAt('momo'),
  zalopayCheckout: checkoutAt('zalopay'),
  vnpayCheckout: checkoutAt('vnpay'),
  payosCheckout: checkoutAt('payos'),
  getMomoStatus: paidAt('momo'),
  getZalopayStatus: paidAt('zalopay'),
  getVnpayStatus: paidAt('vnpay'),
  getPayosStatus: paidAt('payos'),
  settleBankPayments: () => ({ main: 1_250_000, promotional: 40_000 }),
  getBanks: () => list(SAMPLE_BANKS),
  createTransferQr: () => SAMPLE_TRANSFER_ORDER,
  getReceipts: ({ status }) => list(SAMPLE_RECEIPTS.filter((each) => each.status === status)),
  findPayer: () => ({ user_id: 1, full_name: 'Nguyễn Minh An' }),
  assignReceipt: () => ({}),
  dismissReceipt: () => ({}),
  recordReceipt: () => ({ status: 'unmatched', repeated: false }),
} satisfies Partial<Examples>;

export const paymentInputs: ExampleInputs = {
  createDeposit: {
    amount: 200_000,
    request_id: '3f0c9a52-7b1e-4d68-9c24-5a8e1d7b6f03',
    invoice_id: 1,
  },
  assignReceipt: { user_id: 1 },
  dismissReceipt: { note: 'Tiền lãi ngân hàng' },
  recordReceipt: { amount: 200_000, reference: 'FT26071482913', content: 'CP7K2M9XD' },
};
