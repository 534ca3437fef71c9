import {
  formatNumber,
  HOUR_MS,
  TRANSACTION_EXPORT_LIMIT,
  transactionTypeChoices,
  vietnamDay,
} from '@chophien/domain';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { transactionsCsv } from './csv';
import { listTransactions, sumTransactions } from './transactions';

const EXPORTS_PER_USER: RateLimit = {
  name: 'transaction-export',
  max: 30,
  windowMs: HOUR_MS,
  reason: 'Bạn đã tải lịch sử giao dịch quá nhiều lần.',
};

export const walletHandlers = {
  async getTransactions({ limit, offset, ...filter }, context) {
    const items = await listTransactions(context, context.user.id, filter, { limit, offset });
    return { items, ...(await sumTransactions(context, context.user.id, filter)) };
  },

  async getTransaction({ id }, context) {
    const [transaction] = await listTransactions(context, context.user.id, { id });
    return found(transaction);
  },

  getTransactionTypes: () => wholeList(transactionTypeChoices()),

  async exportTransactions(filter, context) {
    await spend(context, EXPORTS_PER_USER, context.user.id);
    const page = { limit: TRANSACTION_EXPORT_LIMIT + 1, offset: 0 };
    const transactions = await listTransactions(context, context.user.id, filter, page);
    if (transactions.length > TRANSACTION_EXPORT_LIMIT) {
      const most = formatNumber(TRANSACTION_EXPORT_LIMIT);
      const message = `Mỗi tệp chứa tối đa ${most} giao dịch. Bạn hãy chọn khoảng ngày ngắn hơn.`;
      throw brokenRule('export_too_large', message);
    }
    return {
      file_name: `giao-dich-${vietnamDay(context.now())}.csv`,
      csv: transactionsCsv(transactions),
    };
  },
} satisfies Partial<Handlers>;
