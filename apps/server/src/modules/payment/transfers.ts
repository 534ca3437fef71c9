import { inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { codesIn } from './codes';
import { finishPurchase } from './purchase';
import { receive } from './receive';
import type { Report } from './report';
import { deposits } from './tables';

type Transfer = Pick<Report, 'source' | 'key' | 'amount' | 'reference' | 'content' | 'problem'>;

/** A note that names two top-ups names none. */
async function findNamedDeposit({ db }: Context, note: string) {
  const named = await db()
    .select()
    .from(deposits)
    .where(inArray(deposits.code, codesIn(note)));
  return named.length === 1 ? named[0] : undefined;
}

/** Takes in a transfer to the operator's bank account, matched by its note. */
export async function receiveTransfer(context: Context, transfer: Transfer) {
  const deposit = await findNamedDeposit(context, transfer.content);
  const isWrongAmount = deposit && deposit.amount !== transfer.amount;
  const received = await receive(context, {
    ...transfer,
    deposit,
    provider: deposit?.provider === 'payos' ? 'payos' : 'vietqr',
    problem: transfer.problem ?? (isWrongAmount ? 'wrong_amount' : undefined),
  });
  return { ...received, depositId: deposit?.id };
}

/** The same, outside any transaction, so that the purchase can follow at once. */
export async function receiveTransferAndBuy(context: Context, transfer: Transfer): Promise<void> {
  const { depositId } = await receiveTransfer(context, transfer);
  if (depositId) await finishPurchase(context, depositId);
}
