import { transactionTypeChoices } from '@chophien/domain';
import { sampleTransactionPage, sampleTransactions } from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const walletExamples = {
  getTransactions: ({ type }) =>
    sampleTransactionPage(sampleTransactions().filter((each) => each.type === (type ?? each.type))),
  getTransaction: ({ id }) => sampleTransactions().find((each) => each.id === id),
  getTransactionTypes: () => list(transactionTypeChoices()),
  exportTransactions: () => ({
    file_name: 'giao-dich-2026-03-15.csv',
    csv: '\uFEFFMã giao dịch,Loại,Số tiền (đ)\r\nGD00000035,Nạp tiền,2000000\r\n',
  }),
} satisfies Partial<Examples>;

export const walletInputs: ExampleInputs = {};
