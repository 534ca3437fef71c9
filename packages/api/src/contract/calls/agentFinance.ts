import {
  commissionStatisticSchema,
  dateTypeSchema,
  invoiceStatisticSchema,
  memberStatisticSchema,
  memberTransferSchema,
  transactionStatisticSchema,
  transferReceiptSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

const statisticInput = () => z.object({ date_type: z._default(dateTypeSchema, 'day') });

export const transferToMembers = defineCall({
  service: 'wallet',
  method: 'POST',
  path: '/v1/agents/transfers',
  summary:
    'Move money from the own main balance to the members’, all or nothing, once a request_id',
  access: 'agent',
  input: memberTransferSchema,
  output: transferReceiptSchema,
});

export const getMemberStatistic = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/statistic-member',
  summary: 'Members who joined, and their listings and invoices, by period and by member',
  access: 'agent',
  input: statisticInput(),
  output: memberStatisticSchema,
});

export const getInvoiceStatistic = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/statistic-invoice',
  summary: 'Invoices that members paid while linked, by period and by member',
  access: 'agent',
  input: statisticInput(),
  output: invoiceStatisticSchema,
});

export const getTransactionStatistic = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/statistic-transaction',
  summary: 'What members were sent, paid in and spent, by period and by member',
  access: 'agent',
  input: statisticInput(),
  output: transactionStatisticSchema,
});

export const getCommissionStatistic = defineCall({
  service: 'identity',
  method: 'GET',
  path: '/v1/agents/statistic-commission',
  summary: 'Commission earned and taken back, by period and by member',
  access: 'agent',
  input: statisticInput(),
  output: commissionStatisticSchema,
});
