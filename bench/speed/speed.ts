import { join } from 'node:path';
import { startMeilisearch } from '../support/meilisearch';
import { startPostgres } from '../support/postgres';
import { type Program, startSite, withProgram } from '../support/program';
import { type Query, queryClasses } from './classes';
import { measure } from './measure';
import { type Site, siteOf } from './prepare';
import { printSize, printSlowest, printSpeedTargets, type SizeResult } from './report';

/** Queries are drawn from this many listings, which every size begins with. */
const SAMPLE_SIZE = 50_000;

export interface SpeedOptions {
  folder: string;
  sizes: number[];
  /** Runs only the classes whose name has this. */
  only: string;
  /** Leaves Meilisearch out, and lists our slowest queries: for tuning. */
  alone: boolean;
  reindex: boolean;
}

function measureSite(site: Site, queries: [string, Query[]][], meili?: Program) {
  return withProgram(startSite(site.settings), async (server): Promise<SizeResult> => {
    const classes = [];
    for (const [name, list] of queries) {
      classes.push({ name, ...(await measure(list, server.url, meili?.url)) });
    }
    const megabytes = { ours: server.peakMegabytes(), theirs: meili?.peakMegabytes() };
    return { count: site.count, classes, megabytes };
  });
}

export async function benchSpeed({ folder, sizes, only, alone, reindex }: SpeedOptions) {
  await withProgram(startPostgres(join(folder, 'postgres')), async (postgres) => {
    const sites = sizes.map((count) => siteOf(folder, postgres, count));
    for (const site of sites) {
      await site.generate();
      await site.load();
      await site.index(reindex);
      if (!alone) await site.loadMeilisearch();
    }

    const classes = Object.entries(queryClasses((await sites[0]?.sample(SAMPLE_SIZE)) ?? []));
    const queries = classes.filter(([name]) => name.toLowerCase().includes(only.toLowerCase()));
    if (queries.length === 0) throw new Error(`No class has "${only}" in its name`);

    const results: SizeResult[] = [];
    for (const site of sites) {
      const result = await (alone
        ? measureSite(site, queries)
        : withProgram(startMeilisearch(site.meiliFolder), (meili) =>
            measureSite(site, queries, meili),
          ));
      printSize(result);
      if (alone) printSlowest(result);
      results.push(result);
    }
    printSpeedTargets(results);
  });
}
