import { TRANSFER_METHOD } from '../business/constants';
import { readMoney } from '../price/readMoney';
import { sumOf } from '../service/pricing';
import {
  isTransferAmount,
  TRANSFER_MESSAGES,
  type TransferMethod,
  type TransferShare,
} from './transfer';

/** The field that holds a member's amount. With one amount for all, they share a field. */
export function transferFieldOf(method: TransferMethod, memberId: number): string {
  return method === TRANSFER_METHOD.all ? 'amount' : `amount_${memberId}`;
}

/** What the typed amounts come to. It may be sent once `problems`, by field, is empty. */
export function readTransferForm(
  method: TransferMethod,
  memberIds: readonly number[],
  typed: Readonly<Record<string, string>>,
) {
  const problems: Record<string, string> = {};
  const members = memberIds.map((user_id): TransferShare => {
    const field = transferFieldOf(method, user_id);
    const { amount = 0, problem } = readMoney(typed[field] ?? '');
    if (problem) problems[field] = problem;
    else if (amount > 0 && !isTransferAmount(amount)) problems[field] = TRANSFER_MESSAGES.range;
    return { user_id, amount };
  });

  const total = sumOf(members, ({ amount }) => amount);
  if (total === 0 && Object.keys(problems).length === 0) {
    problems[transferFieldOf(method, memberIds[0] ?? 0)] =
      method === TRANSFER_METHOD.all ? 'Bạn chưa nhập số tiền.' : TRANSFER_MESSAGES.nobody;
  }
  return { members, total, problems };
}
