import type { Context } from '../../platform/context';
import { checkBooks } from './checkBooks';

const row = (name: string, amount: number) =>
  `${name.padEnd(20)}${amount.toLocaleString('en-US').padStart(18)}`;

/** Prints every account and every rule. Answers the exit code: 1 when a rule is broken. */
export async function ledgerCheckCommand(
  context: Context,
  print: (line: string) => void = (line) => process.stdout.write(`${line}\n`),
): Promise<number> {
  const { rules, accounts, transfers } = await checkBooks(context);

  for (const { name, balance } of accounts) print(row(name, balance));
  const sum = accounts.reduce((total, { balance }) => total + balance, 0);
  print(`${row('sum', sum)}\n`);

  for (const { name, total, faults } of rules) {
    print(`${total === 0 ? 'ok    ' : 'FAILED'} ${name}`);
    for (const fault of faults) print(`       ${fault}`);
    if (total > faults.length) print(`       and ${total - faults.length} more`);
  }

  const faults = rules.reduce((count, { total }) => count + total, 0);
  const verdict = faults === 0 ? 'The books balance.' : `Faults found: ${faults}.`;
  print(`\nTransfers checked: ${transfers}. ${verdict}`);
  return faults === 0 ? 0 : 1;
}
