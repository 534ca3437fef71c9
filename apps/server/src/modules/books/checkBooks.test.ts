import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { startTestServer } from '../../testing';
import { issueCoupon } from '../coupon';
import { checkBooks, ledgerCheckCommand } from '.';

const server = await startTestServer();
const { context } = server;

/** Transfers 1 to 4: a top-up of 500.000, invoices of 40.000 and 50.000, and the second's refund. */
async function keepSoundBooks() {
  const user = await server.signUpStaff();
  const ask = (name: 'createDeposit' | 'buyPushUps', input: object) =>
    server.ok(name, { ...input, request_id: randomUUID() }, user);

  const { id } = await ask('createDeposit', { amount: 500_000 });
  await server.simulators.payments.pay((await server.ok('momoCheckout', { id }, user)).pay_url);
  await issueCoupon(context, { code: 'GIAM10', name: 'Giảm', kind: 'amount', value: 10_000 });
  await ask('buyPushUps', { count: 10, coupon_code: 'giam10', expected_total: 40_000 });
  const second = await ask('buyPushUps', { count: 10, expected_total: 50_000 });
  await server.ok('refundInvoice', { id: second.id, reason: 'Khách mua nhầm' }, user);
}

/** Does what only a superuser can: changes rows with every trigger off. */
async function tamper(statement: string) {
  await context.db().execute(sql`set local session_replication_role = replica`);
  await context.db().execute(sql.raw(statement));
}

/** The rules that a statement breaks. It is undone afterwards. */
function rulesBrokenBy(statement: string) {
  return context
    .transaction(async () => {
      await context.db().execute(sql`set transaction isolation level repeatable read`);
      await tamper(statement);
      const { rules } = await checkBooks(context);
      throw rules.filter(({ total }) => total > 0).map(({ name }) => name);
    })
    .catch((names: unknown) => names);
}

const FAULTS: Record<string, string[]> = {
  "update ledger_entries set amount = amount + 1 where transfer_id = 2 and account = 'vat'": [
    'transfers balance',
    'invoices agree',
  ],
  'update ledger_transfers set entry_count = 3 where id = 1': ['transfers balance'],
  'delete from ledger_transfers where id = 1': ['transfers balance', 'deposits agree'],
  'update wallets set main = main + 1': ['balances equal entries'],
  'update wallets set promotional = 1': ['balances equal entries'],
  'delete from wallets': ['balances equal entries'],
  'update ledger_entries set main_after = 1 where transfer_id = 3': [
    'no wallet was ever overdrawn',
  ],
  'alter table ledger_entries disable trigger append_only': ['the guards are on'],
  'update deposits set amount = amount + 1': ['deposits agree'],
  "update deposits set provider = 'vnpay'": ['deposits agree'],
  'update deposits set user_id = 99': ['deposits agree'],
  "update deposits set status = 'pending', transfer_id = null": ['deposits agree'],
  'update invoices set transfer_id = null where id = 1': ['invoices agree'],
  "update invoices set status = 'open' where id = 1": ['invoices agree'],
  'update invoices set vat = vat + 1 where id = 1': ['invoices agree'],
  'update invoice_refunds set to_main = 0': ['refunds agree'],
  'delete from invoice_refunds': ['refunds agree', 'invoices add up', 'points follow spend'],
  'update invoice_lines set total = total + 1': ['invoices add up'],
  'update loyalty_spends set amount = 50000': ['points follow spend'],
  "delete from point_entries where kind = 'taken_back'": ['points follow spend'],
  'update point_entries set balance_after = balance_after + 1': ['points add up'],
  'update coupons set used = 0': ['coupons count their uses'],
  'with gone as (delete from coupon_uses) update coupons set used = 0': [
    'coupons count their uses',
  ],
};

it('reports each kind of fault under its own rules, and no others', async () => {
  await keepSoundBooks();
  expect((await checkBooks(context)).problems).toEqual([]);

  const found: Record<string, unknown> = {};
  for (const statement of Object.keys(FAULTS)) found[statement] = await rulesBrokenBy(statement);
  expect(found).toEqual(FAULTS);
});

it('prints the accounts, and fails naming the record that disagrees', async () => {
  await keepSoundBooks();
  async function run() {
    const lines: string[] = [];
    const code = await ledgerCheckCommand(context, (line) => lines.push(line));
    return [code, lines.join('\n').replace(/ +/g, ' ')];
  }

  expect(await run()).toEqual([
    0,
    expect.stringMatching(/^main 460,000\nprovider:momo -500,000\n.*sum 0\n.*books balance\.$/s),
  ]);

  await context.transaction(() => tamper('update deposits set amount = 400000'));
  expect(await run()).toEqual([
    1,
    expect.stringContaining(
      'FAILED deposits agree\n Deposit 1 calls for -400000 in provider:momo, but transfer 1 has -500000',
    ),
  ]);
});
