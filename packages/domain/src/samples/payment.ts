import { PAYMENT_PROVIDERS } from '../payment/providers';
import type { Receipt } from '../payment/receipts';
import type { BankAccount, Deposit, PaymentMethod, TransferOrder } from '../payment/schemas';

export const SAMPLE_PAYMENT_METHODS: PaymentMethod[] = PAYMENT_PROVIDERS.map((provider) => ({
  provider,
  simulated: false,
}));

export const SAMPLE_DEPOSIT: Deposit = {
  id: 35,
  code: 'CP7K2M9XD',
  status: 'pending',
  amount: 200_000,
  provider: 'momo',
  invoice_id: null,
  under_review: false,
  created_at: '2026-03-12T02:55:00.000Z',
  expires_at: '2026-03-12T03:10:00.000Z',
  paid_at: null,
};

function pastDeposit(day: number, changes: Partial<Deposit>): Deposit {
  const at = (time: string) => `2026-03-0${day}T${time}:00.000Z`;
  const paid_at = changes.status === 'paid' ? at('08:22') : null;
  const times = { created_at: at('08:20'), expires_at: at('08:35'), paid_at };
  return { ...SAMPLE_DEPOSIT, id: day, ...times, ...changes };
}

export const SAMPLE_DEPOSITS: Deposit[] = [
  SAMPLE_DEPOSIT,
  pastDeposit(9, { code: 'CPH4T8RWA', status: 'paid', amount: 1_250_000, provider: 'vietqr' }),
  pastDeposit(7, { code: 'CP3NQ6YEB', status: 'failed', amount: 500_000, provider: 'vnpay' }),
  pastDeposit(5, { code: 'CPV9D2KSG', status: 'paid', amount: 50_000_000, provider: 'payos' }),
  pastDeposit(3, { code: 'CPX5F7JMU', status: 'cancelled', provider: 'zalopay' }),
  pastDeposit(1, { code: 'CP8BZ3TNH', status: 'expired', amount: 50_000, provider: null }),
];

const SAMPLE_BANK: BankAccount = {
  id: 1,
  bin: '970422',
  bank_name: 'MB Bank',
  account_number: '0000000001',
  account_name: 'CONG TY CHO PHIEN',
};

export const SAMPLE_BANKS: BankAccount[] = [
  SAMPLE_BANK,
  { ...SAMPLE_BANK, id: 2, bin: '970436', bank_name: 'Vietcombank', account_number: '0000000002' },
];

export const SAMPLE_TRANSFER_ORDER: TransferOrder = {
  bank: SAMPLE_BANK,
  amount: 200_000,
  memo: 'CP7K2M9XD',
  qr_code:
    '00020101021238540010A00000072701240006970422011000000000010208QRIBFTTA530370454062000005802VN62130809CP7K2M9XD63041D0A',
  simulator_url: null,
};

export const SAMPLE_RECEIPT: Receipt = {
  id: 12,
  provider: 'vietqr',
  status: 'unmatched',
  problem: 'wrong_amount',
  amount: 150_000,
  content: 'CP7K2M9XD',
  reference: 'FT26071482913',
  received_at: '2026-03-12T02:57:00.000Z',
  deposit: { code: 'CP7K2M9XD', amount: 200_000 },
  user: { full_name: 'Nguyễn Minh An', phone: '0900000001' },
  has_lookalike: false,
  note: null,
};

const NAMELESS: Receipt = { ...SAMPLE_RECEIPT, problem: 'no_code', deposit: null, user: null };

export const SAMPLE_RECEIPTS: Receipt[] = [
  SAMPLE_RECEIPT,
  {
    ...NAMELESS,
    id: 11,
    amount: 2_000_000,
    content: 'MBVCB.8841207735.TRAN THU HA chuyen tien nap vi dang tin ban nha.CT tu 0000000009',
    reference: 'FT26070937461',
    received_at: '2026-03-11T09:12:00.000Z',
  },
  {
    ...NAMELESS,
    id: 10,
    amount: 500_000,
    content: '',
    reference: null,
    received_at: '2026-03-10T13:40:00.000Z',
    has_lookalike: true,
  },
];
