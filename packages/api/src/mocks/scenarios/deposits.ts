import {
  type Deposit,
  type DepositStatus,
  MINUTE_MS,
  type PaymentProvider,
} from '@chophien/domain';
import { SAMPLE_DEPOSIT, SAMPLE_TRANSFER_ORDER } from '@chophien/domain/samples';
import {
  cancelDeposit,
  createDeposit,
  createTransferQr,
  getDeposit,
  momoCheckout,
  payosCheckout,
  vnpayCheckout,
  zalopayCheckout,
} from '../../contract/calls';
import { mock } from '../mock';
import type { PurchasesScenario } from './purchases';

const LIFETIME_MS = 15 * MINUTE_MS;

interface Dependencies {
  purchases: PurchasesScenario;
  now(): number;
}

/** Top-ups, which stay pending until a story says what happened at the provider. */
export function depositsScenario({ purchases, now }: Dependencies) {
  const byRequest = new Map<string, Deposit & { return_path: string }>();
  let payerDelayMs = Number.POSITIVE_INFINITY;

  const all = () => [...byRequest.values()];
  const find = (id: number) => all().find((deposit) => deposit.id === id);

  function end(deposit: Deposit | undefined, status: DepositStatus): void {
    if (!deposit || deposit.status === 'paid') return;
    deposit.status = status;
    if (status !== 'paid') return;
    purchases.wallet.main += deposit.amount;
    purchases.settle(deposit.invoice_id);
  }

  function open(id: number, provider: PaymentProvider) {
    const deposit = find(id);
    if (deposit) deposit.provider = provider;
    return deposit;
  }

  const payUrlAt =
    (provider: PaymentProvider) =>
    ({ id }: { id: number }) =>
      open(id, provider) && { pay_url: `https://${provider}.example/pay/${id}` };

  const handlers = [
    mock.answers(createDeposit, ({ request_id, amount, invoice_id = null, return_path = '/' }) => {
      const deposit = byRequest.get(request_id) ?? {
        ...SAMPLE_DEPOSIT,
        id: byRequest.size + 1,
        provider: null,
        amount,
        invoice_id,
        return_path,
        created_at: new Date(now()).toISOString(),
        expires_at: new Date(now() + LIFETIME_MS).toISOString(),
      };
      byRequest.set(request_id, deposit);
      return deposit;
    }),
    mock.answers(momoCheckout, payUrlAt('momo')),
    mock.answers(zalopayCheckout, payUrlAt('zalopay')),
    mock.answers(vnpayCheckout, payUrlAt('vnpay')),
    mock.answers(payosCheckout, payUrlAt('payos')),
    mock.answers(createTransferQr, ({ id }) => {
      const deposit = open(id, 'vietqr');
      return deposit && { ...SAMPLE_TRANSFER_ORDER, amount: deposit.amount };
    }),
    mock.answers(getDeposit, ({ id }) => {
      const deposit = find(id);
      const age = deposit?.status === 'pending' ? now() - Date.parse(deposit.created_at) : 0;
      if (age > payerDelayMs) end(deposit, 'paid');
      return deposit;
    }),
    mock.answers(cancelDeposit, ({ id }) => {
      end(find(id), 'cancelled');
      return find(id);
    }),
  ];

  return {
    handlers,
    all,
    /** Ends the last top-up, as a provider's callback would. */
    end: (status: DepositStatus) => end(all().at(-1), status),
    /** From now on, every top-up gets paid by itself after this long. */
    payAfter(ms: number) {
      payerDelayMs = ms;
    },
    /** Where the provider of the last top-up sends the payer back to. */
    returnAddress() {
      const { id, return_path = '/' } = all().at(-1) ?? {};
      return `${return_path}${return_path.includes('?') ? '&' : '?'}deposit=${id}`;
    },
  };
}
