import { percentile } from '../support/statistics';
import { printTable, type Target } from '../support/table';
import { type CrowdOptions, type CrowdResult, MIX } from './crowd';
import type { Throughput } from './throughput';

const MEMORY_POINTS = 8;
const MOST_GROWTH = 1.1;
const FAILURES_SHOWN = 10;

/** The peak of each of so many equal spans. */
function peaksOf(values: number[], spans: number): number[] {
  const edge = (span: number) => Math.round((values.length * span) / spans);
  return Array.from({ length: spans }, (_, span) =>
    Math.max(...values.slice(edge(span), edge(span + 1))),
  );
}

export function reportCrowd({ users, pause }: CrowdOptions, result: CrowdResult): Target[] {
  const { statuses, timings, failures, megabytes, elapsed } = result;
  const pace = `${users} users, ${pause} s between steps`;
  const rate = (timings.length / elapsed).toFixed(1);
  console.log(`\n${pace}: ${statuses.length} requests, ${rate} steps a second`);

  printTable(
    ['Step', 'Taken', 'Median (ms)', 'p95 (ms)', 'Slowest (ms)'],
    MIX.map(([step]) => {
      const times = timings.filter(({ name }) => name === step).map(({ ms }) => Math.round(ms));
      return [step, times.length, ...[0.5, 0.95, 1].map((share) => percentile(times, share))];
    }),
  );
  const peaks = peaksOf(megabytes, Math.min(MEMORY_POINTS, megabytes.length));
  console.log(`The server's memory from start to end, in MB: ${peaks.join(', ')}`);
  for (const failure of failures.slice(0, FAILURES_SHOWN)) console.log(`FAILED ${failure}`);

  const faults = statuses.filter((status) => status === 0 || status >= 500).length;
  const [, early = 0, , late = 0] = peaksOf(megabytes, 4);
  return [
    { name: `${pace}: no 5xx or lost answer`, measured: faults, met: faults === 0 },
    { name: `${pace}: no failed step`, measured: failures.length, met: failures.length === 0 },
    {
      name: `${pace}: memory grows at most 10% from the second quarter to the last`,
      measured: `${early} to ${late} MB`,
      met: late <= early * MOST_GROWTH,
    },
  ];
}

/** The first is the yardstick. */
export function reportThroughput(results: Throughput): Target[] {
  const shareOf = (perSecond: number) => perSecond / (results[0]?.perSecond ?? Number.NaN);
  printTable(
    ['Page', 'Pages a second', 'Share', 'Node (ms a page)', 'PostgreSQL (ms a page)', 'kB'],
    results.map(({ name, perSecond, nodeMs, databaseMs, kilobytes }) => [
      name,
      perSecond.toFixed(0),
      shareOf(perSecond).toFixed(2),
      nodeMs.toFixed(1),
      databaseMs.toFixed(1),
      kilobytes.toFixed(0),
    ]),
  );
  return results.slice(1).map(({ name, perSecond }) => ({
    name: `${name}: half the pages a second of bare Hono`,
    measured: shareOf(perSecond).toFixed(2),
    met: shareOf(perSecond) >= 0.5,
  }));
}
