import type { TransactionType } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import {
  type AnyPgColumn,
  bigint,
  check,
  index,
  integer,
  pgTable,
  smallint,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import { instant, money } from '../../platform/database/columns';
import { users } from '../account/tables';
import type { AccountName } from './accounts';

// The migration `ledger_guards` adds the triggers that keep these three tables honest.

/** Only the trigger on `ledger_entries` may change a balance. */
export const wallets = pgTable(
  'wallets',
  {
    user_id: integer()
      .primaryKey()
      .references(() => users.id),
    main: money().notNull().default(0),
    promotional: money().notNull().default(0),
  },
  ({ main, promotional }) => [
    check('wallets_no_overdraft', sql`${main} >= 0 and ${promotional} >= 0`),
  ],
);

export const ledgerTransfers = pgTable('ledger_transfers', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  key: text().notNull().unique(),
  type: text().$type<TransactionType>().notNull(),
  /** For the user. It can never be erased, so it holds nothing that a person typed. */
  description: text().notNull(),
  url: text(),
  /** Seals the transfer: no entry can be added to it later. */
  entry_count: smallint().notNull(),
  reverses_id: integer()
    .unique()
    .references((): AnyPgColumn => ledgerTransfers.id),
  created_at: instant().notNull(),
});

export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    transfer_id: integer()
      .notNull()
      .references(() => ledgerTransfers.id),
    account: text().$type<AccountName>().notNull(),
    /** Null for the operator's accounts, which keep no running balance and so need no lock. */
    user_id: integer().references(() => users.id),
    amount: money().notNull(),
    /** The wallet after this entry, filled in by the trigger. */
    main_after: money(),
    promotional_after: money(),
  },
  ({ transfer_id, account, user_id, amount }) => [
    unique().on(transfer_id, account, user_id).nullsNotDistinct(),
    index().on(user_id, transfer_id).where(sql`${user_id} is not null`),
    check('ledger_entries_not_zero', sql`${amount} <> 0`),
    check(
      'ledger_entries_owner',
      sql`(${account} in ('main', 'promotional')) = (${user_id} is not null)`,
    ),
  ],
);
