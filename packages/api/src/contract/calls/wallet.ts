import {
  idSchema,
  listOf,
  pagingShape,
  transactionFilterSchema,
  transactionPageSchema,
  transactionSchema,
  transactionTypeSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getTransactions = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/users/trans-history',
  summary: 'Own transactions, newest first, with the money that came in and went out',
  access: 'user',
  input: z.extend(transactionFilterSchema, pagingShape()),
  output: transactionPageSchema,
});

export const getTransaction = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/users/trans-history/{id}/detail',
  summary: 'One own transaction',
  access: 'user',
  owns: { field: 'id', kind: 'transaction' },
  input: z.object({ id: idSchema }),
  output: transactionSchema,
});

export const getTransactionTypes = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/users/trans-history/tran-types',
  summary: 'The types of transaction, as filter choices',
  access: 'user',
  input: z.object({}),
  output: listOf(z.object({ id: transactionTypeSchema, name: z.string() })),
});

export const exportTransactions = defineCall({
  service: 'wallet',
  method: 'GET',
  path: '/v1/users/trans-history/export',
  summary: 'Own transactions as the text of a CSV file; rate-limited',
  access: 'user',
  input: transactionFilterSchema,
  output: z.object({ file_name: z.string(), csv: z.string() }),
});
