import { sql, sum } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { ledgerEntries, ledgerTransfers } from '../wallet';
import { AGENT_RULES } from './agentRules';
import { RECORD_RULES } from './recordRules';
import { type BookRule, LEDGER_RULES, LOYALTY_RULES } from './rules';

const FAULTS_SHOWN = 20;

async function apply({ db }: Context, { name, faults }: BookRule) {
  const rows = await db()
    .select({ fault: sql<string>`fault`, total: sql`count(*) over ()`.mapWith(Number) })
    .from(sql`(${faults}) faults`)
    .orderBy(sql`fault`)
    .limit(FAULTS_SHOWN);
  return { name, total: rows[0]?.total ?? 0, faults: rows.map(({ fault }) => fault) };
}

/** Reads one snapshot, so it can run while people pay. Call it outside any transaction. */
export function checkBooks(context: Context) {
  const { db } = context;

  return context.transaction(async () => {
    await db().execute(sql`set transaction isolation level repeatable read, read only`);
    const rules = [];
    for (const rule of [...LEDGER_RULES, ...RECORD_RULES, ...LOYALTY_RULES, ...AGENT_RULES]) {
      rules.push(await apply(context, rule));
    }
    const accounts = await db()
      .select({ name: ledgerEntries.account, balance: sum(ledgerEntries.amount).mapWith(Number) })
      .from(ledgerEntries)
      .groupBy(ledgerEntries.account)
      .orderBy(ledgerEntries.account);

    const problems = rules.flatMap(({ faults }) => faults);
    return { problems, rules, accounts, transfers: await db().$count(ledgerTransfers) };
  });
}
