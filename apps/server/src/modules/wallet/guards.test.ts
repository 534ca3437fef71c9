import { beforeEach, describe, expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { addUsers, giveMoney, refusalOf } from '../../testing/money';
import { balancesOf } from './balances';

const { context } = await startTestServer();

const transfer = (entries: number) =>
  `insert into ledger_transfers (key, type, description, entry_count, created_at)
   values ('raw', 'bonus', '', ${entries}, now())`;
const entry = (account: string, user: number | null, amount: number, transferId = 2) =>
  `insert into ledger_entries (transfer_id, account, user_id, amount)
   values (${transferId}, '${account}', ${user}, ${amount})`;

beforeEach(async () => {
  await addUsers(context, 2);
  await giveMoney(context, 1, 1000, 500);
});

describe('the database itself', () => {
  it('takes a balanced transfer, and moves the balance with it', async () => {
    const statements = [transfer(2), entry('main', 1, -1000), entry('revenue', null, 1000)];
    expect(await refusalOf(context, ...statements)).toBeNull();
    expect(await balancesOf(context, 1)).toEqual({ main: 0, promotional: 500 });
  });

  it.each([
    ['main', 1, 1001],
    ['promotional', 1, 501],
    ['main', 2, 1],
  ])('refuses to overdraw the %s balance of user %i', async (account, user, amount) => {
    const statements = [transfer(2), entry(account, user, -amount), entry('revenue', null, amount)];
    expect(await refusalOf(context, ...statements)).toContain('wallets_no_overdraft');
  });

  it.each([
    ['unbalanced by 1', [transfer(2), entry('main', 1, 10), entry('revenue', null, -9)]],
    ['unbalanced by 10', [transfer(1), entry('main', 1, 10)]],
    ['has 0 entries', [transfer(2)]],
    ['has 5 entries', [entry('main', 2, 10, 1), entry('revenue', null, -10, 1)]],
    ['ledger_entries_owner', [transfer(2), entry('main', null, -10), entry('main', 1, 10)]],
  ])('refuses a transfer, saying "%s"', async (reason, statements) => {
    expect(await refusalOf(context, ...statements)).toContain(reason);
    expect(await balancesOf(context, 1)).toEqual({ main: 1000, promotional: 500 });
  });

  it.each([
    'update ledger_entries set amount = amount * 2',
    'delete from ledger_entries',
    'truncate ledger_entries',
    "update ledger_transfers set description = 'x'",
    'delete from ledger_transfers',
    'truncate ledger_transfers cascade',
    'update wallets set main = 5000',
    'insert into wallets (user_id) values (1) on conflict (user_id) do update set main = 5000',
    'insert into wallets (user_id, main) values (2, 5000)',
    'delete from wallets',
    'truncate wallets',
  ])('refuses to %s', async (statement) => {
    expect(await refusalOf(context, statement)).toContain('append-only');
  });
});
