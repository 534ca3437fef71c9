import {
  formatMessageTime,
  TRANSACTION_TYPE_LABELS,
  type Transaction,
  transactionCode,
  vietnamDay,
} from '@chophien/domain';
import { stringify } from 'csv-stringify/sync';

const COLUMNS: Record<string, (transaction: Transaction) => string | number> = {
  'Mã giao dịch': ({ id }) => transactionCode(id),
  // Year first: Excel reads "03/02/2026" as February or March, by the computer's region.
  'Thời gian': ({ created_at }) =>
    `${vietnamDay(Date.parse(created_at))} ${formatMessageTime(created_at)}`,
  Loại: ({ type }) => TRANSACTION_TYPE_LABELS[type],
  'Nội dung': ({ description }) => description,
  'Số tiền (đ)': ({ amount }) => amount,
  'Tài khoản chính (đ)': ({ main }) => main,
  'Tài khoản khuyến mãi (đ)': ({ promotional }) => promotional,
  'Số dư chính (đ)': ({ main_after }) => main_after,
  'Số dư khuyến mãi (đ)': ({ promotional_after }) => promotional_after,
};

/** Without the byte order mark, Excel would not read it as UTF-8. */
export function transactionsCsv(transactions: Transaction[]): string {
  const cells = Object.values(COLUMNS);
  const rows = transactions.map((transaction) => cells.map((cell) => cell(transaction)));
  return stringify([Object.keys(COLUMNS), ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    // Where Excel splits at semicolons, a bare one could start a cell with a formula.
    quoted_match: /[;\t\r\n]/,
  });
}
