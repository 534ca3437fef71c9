import { geometricMean } from '../support/statistics';
import { printTable, printTargets, type Target } from '../support/table';
import type { Summary } from './measure';

export interface SizeResult {
  count: number;
  classes: { name: string; ours: Summary; theirs: Summary }[];
  megabytes: { ours: number; theirs?: number };
}

const figure = (value: number) => (Number.isNaN(value) ? '–' : value.toFixed(1));
const percent = (share: number) => (Number.isNaN(share) ? '–' : `${Math.round(share * 100)}%`);

export function printSize({ count, classes, megabytes }: SizeResult): void {
  console.log(`${count.toLocaleString('en')} listings. Times are in ms: ours, then Meilisearch's.`);
  printTable(
    ['Class', 'p50', 'p95', 'Ratio of p95', 'Answers with results'],
    classes.map(({ name, ours, theirs }) => [
      name,
      `${figure(ours.p50)} / ${figure(theirs.p50)}`,
      `${figure(ours.p95)} / ${figure(theirs.p95)}`,
      figure(ours.p95 / theirs.p95),
      `${percent(ours.answered)} / ${percent(theirs.answered)}`,
    ]),
  );
  console.log(`Peak memory: ${megabytes.ours} MB / ${megabytes.theirs ?? '–'} MB\n`);
}

export function printSlowest({ classes }: SizeResult): void {
  for (const { name, ours } of classes) {
    for (const { ms, query } of ours.slowest)
      console.log(name, figure(ms), JSON.stringify(query.ours));
  }
}

function atMost(limit: number, name: string, value: number, where = ''): Target {
  return { name: `${name} at most ${limit}`, measured: figure(value) + where, met: value <= limit };
}

/** The geometric mean of a ratio, and its worst class. */
function ratioTargets(name: string, limits: [number, number], ratios: [string, number][]) {
  const [worst = '', ratio = Number.NaN] = ratios.toSorted((a, b) => b[1] - a[1])[0] ?? [];
  return [
    atMost(limits[0], `${name}, geometric mean`, geometricMean(ratios.map(([, it]) => it))),
    atMost(limits[1], `${name}, worst class`, ratio, ` (${worst})`),
  ];
}

export function printSpeedTargets(sizes: SizeResult[]): void {
  const targets = sizes.flatMap(({ count, classes, megabytes }, index) => {
    const size = count.toLocaleString('en');
    const smaller = sizes[index - 1];
    const beside = classes.map(({ name, ours, theirs }): [string, number] => [
      name,
      ours.p95 / theirs.p95,
    ]);
    const growth = classes.map(({ name, ours }, at): [string, number] => [
      name,
      ours.p95 / (smaller?.classes[at]?.ours.p95 ?? Number.NaN),
    ]);
    return [
      ...(megabytes.theirs ? ratioTargets(`${size}: p95 over Meilisearch's`, [2, 10], beside) : []),
      ...(smaller?.count === count / 10
        ? ratioTargets('Ten times the rows: p95 grows', [3, 3], growth)
        : []),
      atMost(400, `${size}: the server's megabytes`, megabytes.ours),
    ];
  });
  printTargets(targets);
}
