import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import lighthouse, { type Result } from 'lighthouse';
import { chromium } from 'playwright';
import { freePort } from '../../e2e/support/server';
import { findChromium } from '../../scripts/findChromium';
import { askSite } from '../support/ask';
import { startSite, withProgram } from '../support/program';
import { percentile } from '../support/statistics';
import { printTable } from '../support/table';

const RUNS = 3;

/** A browser that is still starting takes the processor from the page. */
const SETTLE_MS = 2000;

const scoreOf = (name: string) => (run: Result) =>
  Math.round((run.categories[name]?.score ?? 0) * 100);
const metricOf = (name: string) => (run: Result) => run.audits[name]?.numericValue ?? Number.NaN;

const COLUMNS = [
  { name: 'Performance', read: scoreOf('performance'), min: 95 },
  { name: 'Accessibility', read: scoreOf('accessibility'), min: 100 },
  { name: 'Best practices', read: scoreOf('best-practices'), min: 100 },
  { name: 'SEO', read: scoreOf('seo'), min: 100 },
  { name: 'CLS', read: metricOf('cumulative-layout-shift'), under: 0.02, digits: 3 },
  { name: 'FCP (ms)', read: metricOf('first-contentful-paint') },
  { name: 'LCP (ms)', read: metricOf('largest-contentful-paint') },
  { name: 'TBT (ms)', read: metricOf('total-blocking-time') },
  { name: 'CPU index', read: (run: Result) => run.environment.benchmarkIndex },
];

/** Lighthouse's defaults are a mid-range phone on slow 4G, with nothing cached. */
async function audit(url: string, slowdown: number): Promise<Result> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  await setTimeout(SETTLE_MS);
  const run = await lighthouse(url, {
    port,
    logLevel: 'error',
    throttling: { cpuSlowdownMultiplier: slowdown },
  }).finally(() => browser.close());
  if (!run || run.lhr.runtimeError) throw new Error(`${url}: ${run?.lhr.runtimeError?.message}`);
  return run.lhr;
}

async function rowOf(
  name: string,
  url: string,
  folder: string,
  slowdown: number,
): Promise<string[]> {
  const runs: Result[] = [];
  while (runs.length < RUNS) runs.push(await audit(url, slowdown));
  await writeFile(join(folder, `lighthouse-${name.toLowerCase()}.json`), JSON.stringify(runs[0]));

  const cells = COLUMNS.map(({ read, min = 0, under = Infinity, digits = 0 }) => {
    const median = percentile(runs.map(read), 0.5);
    return median.toFixed(digits) + (median >= min && median < under ? '' : ' **(short)**');
  });
  return [name, ...cells];
}

export async function benchPages(folder: string, slowdowns: number[]): Promise<void> {
  const dataDir = join(folder, 'demo');
  await rm(dataDir, { recursive: true, force: true });

  await withProgram(startSite({ DATA_DIR: dataDir }), async ({ url }) => {
    const { items } = await askSite<{ url: string }>(url, '/classifieds/listing', {
      category_id: 169,
    });
    const pages = { Home: '/', Results: '/bat-dong-san', Listing: items[0]?.url };

    for (const slowdown of slowdowns) {
      const rows = [];
      for (const [name, path] of Object.entries(pages)) {
        rows.push(await rowOf(name, url + path, folder, slowdown));
      }
      console.log(`With the processor slowed ${slowdown} times:`);
      printTable(['Page', ...COLUMNS.map(({ name }) => name)], rows);
    }
  });
}
