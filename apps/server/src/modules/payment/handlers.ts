import type { PaymentGateway } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { findUserByPhone } from '../account';
import { balancesOf } from '../wallet';
import { listBanks, orderTransfer } from './banks';
import { checkOut } from './checkout';
import { changeUnpaid, listDeposits, presentDeposit, readDeposit, startDeposit } from './deposits';
import { listMethods } from './providers';
import { finishPurchase } from './purchase';
import { refreshDeposits } from './reconcile';
import { assignReceipt, dismissReceipt, listReceipts } from './review';
import { deposits } from './tables';
import { receiveTransfer } from './transfers';

async function statusOf(context: Context, id: number, provider?: PaymentGateway) {
  await refreshDeposits(context, eq(deposits.id, id), provider);
  const deposit = await readDeposit(context, id);
  // A callback may have come just now. Whoever is told "paid" must find the purchase made.
  if (deposit.status === 'paid') await finishPurchase(context, id);
  return presentDeposit(context, deposit);
}

export const paymentHandlers = {
  getPaymentMethods: (_input, { settings }) => wholeList(listMethods(settings)),

  async createDeposit(input, context) {
    const deposit = await startDeposit(context, { ...input, user_id: context.user.id });
    return presentDeposit(context, deposit);
  },

  getDeposits: (page, context) => listDeposits(context, context.user.id, page),
  getDeposit: ({ id }, context) => statusOf(context, id),

  async cancelDeposit({ id }, context) {
    // Someone who has paid and lost patience should hear that they have paid.
    await refreshDeposits(context, eq(deposits.id, id));
    await changeUnpaid(context, id, { status: 'cancelled', pays_invoice: false });
    return presentDeposit(context, await readDeposit(context, id));
  },

  momoCheckout: ({ id }, context) => checkOut(context, id, 'momo'),
  zalopayCheckout: ({ id }, context) => checkOut(context, id, 'zalopay'),
  vnpayCheckout: ({ id }, context) => checkOut(context, id, 'vnpay'),
  payosCheckout: ({ id }, context) => checkOut(context, id, 'payos'),

  getMomoStatus: ({ id }, context) => statusOf(context, id, 'momo'),
  getZalopayStatus: ({ id }, context) => statusOf(context, id, 'zalopay'),
  getVnpayStatus: ({ id }, context) => statusOf(context, id, 'vnpay'),
  getPayosStatus: ({ id }, context) => statusOf(context, id, 'payos'),

  async settleBankPayments(_input, context) {
    await refreshDeposits(context, eq(deposits.user_id, context.user.id), 'payos');
    return balancesOf(context, context.user.id);
  },

  getBanks: (_input, { settings }) => wholeList(listBanks(settings)),
  createTransferQr: ({ id, bank_id }, context) => orderTransfer(context, id, bank_id),

  getReceipts: (input, context) => listReceipts(context, input),

  async findPayer({ phone }, context) {
    const user = await findUserByPhone(context, phone);
    if (user) return { user_id: user.id, full_name: user.full_name };
    throw brokenRule('user_unknown', 'Không có tài khoản nào dùng số điện thoại này.', 'phone');
  },

  async assignReceipt({ id, user_id }, context) {
    await assignReceipt(context, id, user_id, context.user.id);
    return {};
  },

  async dismissReceipt({ id, note }, context) {
    await dismissReceipt(context, id, note, context.user.id);
    return {};
  },

  recordReceipt(transfer, context) {
    const key = `${transfer.reference.toUpperCase()}:${transfer.amount}`;
    return receiveTransfer(context, { ...transfer, source: 'staff', key });
  },
} satisfies Partial<Handlers>;
