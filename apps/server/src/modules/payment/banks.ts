import { type BankAccount, DAY_MS, type TransferOrder } from '@chophien/domain';
import { Banks, QRPay } from 'vietnam-qr-pay';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { Settings } from '../../platform/settings';
import { awaitPayment, readDeposit } from './deposits';
import { accountAt, providerOff } from './providers';

/** How long the top-up shows as waiting. A later transfer is credited all the same. */
const TRANSFER_WAIT_MS = DAY_MS;

export const SIMULATOR_PATH = '/dev/pay';

export function listBanks(settings: Settings): (BankAccount & { memo_prefix?: string })[] {
  return (accountAt(settings, 'vietqr')?.accounts ?? []).map((account, index) => ({
    ...account,
    id: index + 1,
    bank_name: Banks.find(({ bin }) => bin === account.bin)?.shortName ?? account.bin,
  }));
}

export function vietQr(
  { bin, account_number }: Pick<BankAccount, 'bin' | 'account_number'>,
  transfer?: { amount: number; memo: string },
): string {
  return QRPay.initVietQR({
    bankBin: bin,
    bankNumber: account_number,
    amount: transfer?.amount.toString(),
    purpose: transfer?.memo,
  }).build();
}

export async function orderTransfer(context: Context, id: number, bankId = 1) {
  const banks = listBanks(context.settings);
  if (banks.length === 0) throw providerOff();
  const bank = banks.find((each) => each.id === bankId);
  if (!bank) throw brokenRule('bank_unknown', 'Tài khoản ngân hàng này không còn nhận tiền.');

  const deposit = await readDeposit(context, id);
  // Showing the code again does not lengthen the wait.
  const isWaiting = deposit.provider === 'vietqr' && deposit.status === 'pending';
  const expires_at = isWaiting ? deposit.expires_at : new Date(context.now() + TRANSFER_WAIT_MS);
  await awaitPayment(context, deposit, { provider: 'vietqr', order_id: null, expires_at });

  const { amount, code } = deposit;
  const memo = bank.memo_prefix ? `${bank.memo_prefix} ${code}` : code;
  const form = { account: bank.account_number, amount: String(amount), content: memo };
  return {
    bank,
    amount,
    memo,
    qr_code: vietQr(bank, { amount, memo }),
    simulator_url: context.settings.payments.vietqr
      ? null
      : `${SIMULATOR_PATH}/bank?${new URLSearchParams(form)}`,
  } satisfies TransferOrder;
}
