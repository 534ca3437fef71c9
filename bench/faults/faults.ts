import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS, sumOf } from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import { withCleanUp } from '../support/cleanUp';
import type { Customer } from '../support/customer';
import type { Market } from '../support/market';
import { withClient } from '../support/postgres';
import { printTable } from '../support/table';
import { auditBooks, auditCustomer, countRepeatedMails, type Records } from './audit';
import { type Outage, outagesOf } from './outages';
import { plantLosses } from './plant';
import { type Stage, setStage } from './stage';
import { SYMPTOMS, startTraffic, type Traffic } from './traffic';

const SETTLE_LIMIT_MS = 5 * MINUTE_MS;
const PROBLEMS_SHOWN = 30;

const secondsSince = (time: number) => Math.round((Date.now() - time) / SECOND_MS);

/** The kill comes at any moment, so nothing waits for the server to be at ease. */
async function killOften(stage: Stage, traffic: Traffic, kills: number, seed: number) {
  const random = createRandom(seed);
  for (let kill = 1; kill <= kills; kill++) {
    await sleep(random.int(500, 3000));
    console.error(`Kill ${kill} of ${kills}`);
    await stage.killServer();
    await stage.startServer();
  }
  await traffic.proveWorking();
  if (!traffic.symptoms.includes('Cut off')) traffic.problems.push('No kill cut a request off');
}

async function suffer({ logFile }: Market, traffic: Traffic, outage: Outage) {
  const logStart = statSync(logFile).size;
  for (let time = 1; time <= outage.times; time++) {
    console.error(`${outage.name}, ${time} of ${outage.times}`);
    await outage.begin();
    await sleep(outage.seconds * SECOND_MS);
    await outage.end();
    await traffic.proveWorking();
  }
  const wasFelt = outage.logged.test(readFileSync(logFile).subarray(logStart).toString());
  if (!wasFelt) traffic.problems.push(`The server did not notice: ${outage.name}`);
}

/** Only reads, so whatever is still owed has to come from the server's jobs and the providers. */
async function awaitSettling(market: Market, records: Records, customers: Customer[]) {
  const started = Date.now();
  let unsettled = customers;
  const isOwed = async () => (await market.providers.payments.waiting()).length > 0;

  while ((unsettled.length > 0 || (await isOwed())) && Date.now() < started + SETTLE_LIMIT_MS) {
    await sleep(5 * SECOND_MS);
    const still = [];
    for (const customer of unsettled) {
      if ((await auditCustomer(market, records, customer)).length > 0) still.push(customer);
    }
    unsettled = still;
  }
  console.log(`The wait for late money and mail ended after ${secondsSince(started)} s.`);
  return (await isOwed()) ? ['A callback was never acknowledged'] : [];
}

async function judge(market: Market, records: Records, customers: Customer[]) {
  const problems = await awaitSettling(market, records, customers);
  for (const customer of customers)
    problems.push(...(await auditCustomer(market, records, customer)));
  problems.push(...(await auditBooks(market, records, customers)));

  const total = (kind: keyof Customer['notes']) =>
    sumOf(customers, ({ notes }) => notes[kind].length);
  printTable(
    ['Users', 'Posts', 'Photos', 'Payments', 'Purchases', 'Codes', 'Receipts mailed twice'],
    [
      [
        customers.length,
        ...(['posts', 'photoUrls', 'payments', 'purchases', 'codes'] as const).map(total),
        await countRepeatedMails(records),
      ],
    ],
  );
  if (problems.length > 0) return problems;

  const { planted, missed } = await plantLosses(market, records, customers);
  console.log(`${planted} losses were then planted, and the audit missed ${missed.length}.`);
  return missed;
}

/** Answers the exit code. */
export function benchFaults(root: string, kills: number, seed: number) {
  return withCleanUp(async (defer) => {
    const stage = await setStage(defer, join(root, 'faults'));
    const { market } = stage;
    const traffic = startTraffic(market, seed);
    defer(traffic.stop);
    await traffic.proveWorking();

    const rows: (string | number)[][] = [];
    async function record(name: string, times: number, work: () => Promise<void>) {
      const before = traffic.symptoms.length;
      await work();
      const seen = traffic.symptoms.slice(before);
      rows.push([name, times, ...SYMPTOMS.map((kind) => seen.filter((it) => it === kind).length)]);
    }
    await record('The server is killed', kills, () => killOften(stage, traffic, kills, seed));
    for (const outage of outagesOf({ ...stage, providers: market.providers, traffic })) {
      await record(outage.name, outage.times, () => suffer(market, traffic, outage));
    }
    await traffic.stop();
    printTable(['Fault', 'Times', ...SYMPTOMS], rows);

    const found = await withClient(stage.siteDatabase, (site) =>
      withClient(stage.providersDatabase, (providers) =>
        judge(market, { site, providers }, traffic.customers),
      ),
    );
    const problems = [...new Set([...traffic.problems, ...found])];
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`FAILED ${problem}`);
    console.log(
      problems.length === 0
        ? 'Nothing acknowledged was lost, nothing but a mail was repeated, and the books balance.'
        : `${problems.length} problems. The server's log is ${market.logFile}`,
    );
    return problems.length === 0 ? 0 : 1;
  });
}
