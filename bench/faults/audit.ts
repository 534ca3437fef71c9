import { calls } from '@chophien/api/contract';
import { sumOf } from '@chophien/domain';
import type pg from 'pg';
import { checkBooks } from '../../apps/server/src/modules/books';
import type { Customer } from '../support/customer';
import type { Market } from '../support/market';

/** The site's database, and the providers' own. */
export interface Records {
  site: pg.Client;
  providers: pg.Client;
}

const listOf = (values: unknown[]) => values.map(String).sort().join(', ') || 'none';

async function column(client: pg.Client, query: string, ...values: unknown[]): Promise<string[]> {
  return (await client.query({ text: query, values, rowMode: 'array' })).rows.flat();
}

/** After a crash, a buyer may spend a top-up before its invoice is paid from it, and is then told. */
const SPENT_ELSEWHERE = `select deposits.invoice_id from deposits
  join notifications told on told.user_id = deposits.user_id
    and told.url = '/dashboard/invoices?id=' || deposits.invoice_id and told.title like '%chưa được thanh toán'
  where deposits.user_id = $1 and exists (select from invoices
    where user_id = $1 and paid_at between deposits.paid_at and told.created_at)`;

/** Holds a customer's own notes against the site, and against what reached their mailbox and phone. */
export async function auditCustomer({ url }: Market, records: Records, customer: Customer) {
  const { id, email, notes, ask } = customer;
  const own = (query: string) => column(records.site, query, id);
  const arrived = (recipient: string) =>
    column(records.providers, 'select text from demo_messages where recipient = $1', recipient);

  const { main_balance, promotional_balance } = await ask(calls.getAccount, {});
  const credits = await ask(calls.getTransactions, { type: 'deposit', limit: 1 });
  const paidIn = sumOf(notes.payments, ({ amount }) => amount);
  const dropped = (await own(SPENT_ELSEWHERE)).map(Number);
  const purchases = notes.purchases.filter((invoice) => !dropped.includes(invoice.id));
  const mails = await arrived(email);
  const mailed = notes.payments.filter(({ code }) => mails.some((text) => text.includes(code)));

  const photos = [];
  for (const path of notes.photoUrls) {
    if ((await fetch(url + path, { method: 'HEAD' })).ok) photos.push(path);
  }
  const codes = [];
  for (const phone of notes.codes) if ((await arrived(phone)).length > 0) codes.push(phone);

  const figures: [name: string, found: unknown, expected: unknown][] = [
    [
      'listings',
      listOf(await own("select id || ' ' || title from listings where user_id = $1")),
      listOf(notes.posts.map((post) => `${post.id} ${post.title}`)),
    ],
    [
      'paid top-ups',
      listOf(await own("select code from deposits where user_id = $1 and status = 'paid'")),
      listOf(notes.payments.map(({ code }) => code)),
    ],
    [
      'paid invoices',
      listOf(await own('select id from invoices where user_id = $1 and paid_at is not null')),
      listOf(purchases.map((invoice) => invoice.id)),
    ],
    ['credits', credits.total, notes.payments.length],
    ['đồng', main_balance + promotional_balance, paidIn - sumOf(purchases, ({ total }) => total)],
    ['photos', photos.length, notes.photoUrls.length],
    ['receipts by mail', mailed.length, notes.payments.length],
    ['codes by SMS', codes.length, notes.codes.length],
  ];
  return figures
    .filter(([, found, expected]) => found !== expected)
    .map(([name, found, expected]) => `User ${id} has as ${name}: ${found}; not ${expected}`);
}

/** The ledger's own rules, and that the site knows of just the money that the providers took. */
export async function auditBooks(market: Market, records: Records, customers: Customer[]) {
  const { problems } = await checkBooks(market.context);
  const noted = customers.flatMap(({ notes }) => notes.payments);
  const paidIn = sumOf(noted, ({ amount }) => amount);
  const takings = await market.providers.payments.takings();
  if (takings !== paidIn) problems.push(`The providers took ${takings}, not ${paidIn}`);

  const waiting = await column(records.site, "select id from receipts where status = 'unmatched'");
  if (waiting.length > 0) problems.push(`Payments wait for staff: ${listOf(waiting)}`);
  return problems;
}

/** A mail whose sender died before it could note the success goes again. */
export async function countRepeatedMails({ providers }: Records): Promise<number> {
  const query = `select count(*) - count(distinct (recipient, subject, text)) from demo_messages
    where channel = 'email' and subject like 'Đã nạp%'`;
  return Number(await column(providers, query));
}
