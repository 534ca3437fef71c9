import { photoKey } from '../../apps/server/src/modules/photo';
import type { Customer } from '../support/customer';
import type { Market } from '../support/market';
import { auditBooks, auditCustomer, type Records } from './audit';

/** Damages one customer's records in each way that the audit should see. Answers what it missed. */
export async function plantLosses(market: Market, records: Records, customers: Customer[]) {
  const victim = customers.find(({ notes }) => notes.purchases.length && notes.payments.length);
  if (!victim) return { planted: 0, missed: ['Nobody both topped up and bought a service'] };

  const { site, providers } = records;
  const change = (statement: string) => () => site.query(statement, [victim.id]);
  const losses: Record<string, () => Promise<unknown>> = {
    async 'a lost photo'() {
      const { rows } = await site.query('select id, width from photos where user_id = $1', [
        victim.id,
      ]);
      for (const { id, width } of rows) await market.context.storage.remove(photoKey(id, width));
    },
    'a lost mail': () =>
      providers.query('delete from demo_messages where recipient = $1', [victim.email]),
    'a second copy of a post': change(
      'update listings set user_id = $1 where id = (select max(id) from listings where user_id <> $1)',
    ),
    'a lost post': change(
      'delete from listings where id = (select min(id) from listings where user_id = $1)',
    ),
    'a lost credit': change(
      'delete from ledger_entries where transfer_id in (select transfer_id from deposits where user_id = $1)',
    ),
  };

  // Turns off the foreign keys, and the triggers that guard the ledger.
  await site.query('set session_replication_role = replica');
  const known = new Set<string>();
  const missed: string[] = [];
  for (const [name, plant] of Object.entries(losses)) {
    await plant();
    const problems = [
      ...(await auditCustomer(market, records, victim)),
      ...(await auditBooks(market, records, customers)),
    ];
    if (problems.every((problem) => known.has(problem))) missed.push(`The audit missed ${name}`);
    for (const problem of problems) known.add(problem);
  }
  return { planted: Object.keys(losses).length, missed };
}
