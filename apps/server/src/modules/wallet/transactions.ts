import {
  BACKWARD_PERIOD,
  momentsOfDay,
  type Transaction,
  type TransactionFilter,
} from '@chophien/domain';
import { and, count, desc, eq, gte, lte, ne, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { invalidInput } from '../../platform/http/apiError';
import { ledgerEntries, ledgerTransfers } from './tables';

type Choice = TransactionFilter & { id?: number };

const number = (value: SQL) => value.mapWith(Number);

/** A user's one or two entries of each transfer, as one row. */
function chosenRows({ db }: Context, userId: number, { id, type, balance, from, to }: Choice) {
  if (from && to && to < from) throw invalidInput({ to: BACKWARD_PERIOD });

  const { account, amount, main_after, promotional_after } = ledgerEntries;
  const change = (name: string) =>
    number(sql`coalesce(sum(${amount}) filter (where ${account} = ${name}), 0)`);
  const last = (column: typeof main_after | typeof promotional_after) =>
    number(sql`(array_agg(${column} order by ${ledgerEntries.id} desc))[1]`);

  return db()
    .select({
      id: ledgerTransfers.id,
      type: ledgerTransfers.type,
      description: ledgerTransfers.description,
      url: ledgerTransfers.url,
      created_at: ledgerTransfers.created_at,
      main: change('main').as('main'),
      promotional: change('promotional').as('promotional'),
      main_after: last(main_after).as('main_after'),
      promotional_after: last(promotional_after).as('promotional_after'),
    })
    .from(ledgerEntries)
    .innerJoin(ledgerTransfers, eq(ledgerTransfers.id, ledgerEntries.transfer_id))
    .where(
      and(
        eq(ledgerEntries.user_id, userId),
        id ? eq(ledgerEntries.transfer_id, id) : undefined,
        type && eq(ledgerTransfers.type, type),
        from ? gte(ledgerTransfers.created_at, momentsOfDay(from).first) : undefined,
        to ? lte(ledgerTransfers.created_at, momentsOfDay(to).last) : undefined,
      ),
    )
    .groupBy(ledgerTransfers.id)
    .having(balance && ne(change(balance), 0));
}

/** Newest first. Without a page, all of them. */
export async function listTransactions(
  context: Context,
  userId: number,
  choice: Choice,
  page?: { limit: number; offset: number },
): Promise<Transaction[]> {
  const ordered = chosenRows(context, userId, choice).orderBy(desc(ledgerTransfers.id));
  const rows = await (page ? ordered.limit(page.limit).offset(page.offset) : ordered);
  return rows.map((row) => ({
    ...row,
    amount: row.main + row.promotional,
    created_at: row.created_at.toISOString(),
  }));
}

/** With a `balance` in the filter, the sums are of that balance alone. */
export async function sumTransactions(context: Context, userId: number, filter: TransactionFilter) {
  const rows = chosenRows(context, userId, filter).as('chosen');
  const amount = filter.balance ? rows[filter.balance] : sql`(${rows.main} + ${rows.promotional})`;
  const [sums] = await context
    .db()
    .select({
      total: count(),
      money_in: number(sql`coalesce(sum(greatest(${amount}, 0)), 0)`),
      money_out: number(sql`coalesce(sum(greatest(-${amount}, 0)), 0)`),
    })
    .from(rows);
  return sums ?? { total: 0, money_in: 0, money_out: 0 };
}
