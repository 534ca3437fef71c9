import { sumOf, TRANSFER_METHOD } from '@chophien/domain';
import {
  sampleCommissionStatistic,
  sampleInvoiceStatistic,
  sampleMemberStatistic,
  sampleTransactionStatistic,
} from '@chophien/domain/samples';
import type { ExampleInputs, Examples } from './example';

export const agentFinanceExamples = {
  transferToMembers: ({ members }) => ({
    transaction_id: 1234,
    total: sumOf(members, ({ amount }) => amount),
    recipients: members.filter(({ amount }) => amount > 0).length,
  }),
  getMemberStatistic: ({ date_type }) => sampleMemberStatistic(date_type),
  getInvoiceStatistic: ({ date_type }) => sampleInvoiceStatistic(date_type),
  getTransactionStatistic: ({ date_type }) => sampleTransactionStatistic(date_type),
  getCommissionStatistic: ({ date_type }) => sampleCommissionStatistic(date_type),
} satisfies Partial<Examples>;

export const agentFinanceInputs: ExampleInputs = {
  transferToMembers: {
    request_id: '0d5c2b7e-6f1a-4c38-8e42-7a9b3c1d5e60',
    method: TRANSFER_METHOD.all,
    members: [{ user_id: 61, amount: 200_000 }],
  },
};
