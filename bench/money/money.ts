import { openContext } from '../../apps/server/src/platform/context';
import { readSettings } from '../../apps/server/src/platform/settings';
import { openTestDatabase } from '../../apps/server/src/testing/database';
import { simulateMoney } from '../../apps/server/src/testing/simulation/simulateMoney';

const PROGRESS_EVERY = 1000;

const figure = (value: number) => value.toLocaleString('en-US');

/** Runs on a new database at `TEST_DATABASE_URL`, or else in memory. Answers the exit code. */
export async function benchMoney(folder: string, operations: number, seed: number) {
  const context = await openContext(readSettings({ DATA_DIR: folder }), {
    database: await openTestDatabase(),
  });
  const database = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'PGlite, which hides races';
  console.log(`${figure(operations)} operations with seed ${seed} on ${database}`);

  const { events, problems, sellers, payments, paidIn, transfers } = await simulateMoney(context, {
    operations,
    seed,
    onProgress(done) {
      if (done % PROGRESS_EVERY === 0) console.log(`${figure(done)} done`);
    },
  }).finally(context.close);

  console.log();
  for (const [event, count] of Object.entries(events).sort()) {
    console.log(`${figure(count).padStart(8)}  ${event}`);
  }
  console.log(
    `\n${sellers} users made ${figure(payments)} payments of ${figure(paidIn)} đồng in all.`,
  );
  console.log(`The ledger holds ${figure(transfers)} transfers.`);

  for (const problem of problems) console.log(`FAILED ${problem}`);
  if (problems.length === 0) console.log('Each payment was credited once, and the books balance.');
  return problems.length === 0 ? 0 : 1;
}
