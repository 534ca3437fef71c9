import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { searchUrl } from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import { siteOf } from '../speed/prepare';
import { type Defer, withCleanUp } from '../support/cleanUp';
import { createCustomer } from '../support/customer';
import { openMarket } from '../support/market';
import {
  createDatabase,
  dropDatabase,
  type Postgres,
  startPostgres,
  withClient,
} from '../support/postgres';
import { withProgram } from '../support/program';
import { printTargets } from '../support/table';
import { addressesOf, readDirectory } from './addresses';
import { type CrowdOptions, runCrowd } from './crowd';
import { reportCrowd, reportThroughput } from './report';
import { BARE_FILTERS, buildBare, startBare } from './startBare';
import { measureThroughput } from './throughput';

const SITE_DATABASE = 'load_site';
const PROVIDERS_DATABASE = 'load_providers';
const SAMPLE_SIZE = 20_000;

interface LoadOptions extends Omit<CrowdOptions, 'pause'> {
  folder: string;
  rows: number;
  pauses: number[];
  build: boolean;
}

/** Users post and pay in a copy, so the listings that `speed` measures stay as they are. */
async function copySite(defer: Defer, postgres: Postgres, root: string, rows: number) {
  const site = siteOf(root, postgres, rows);
  await site.generate();
  await site.load();
  await site.index(false);

  console.error('Copying the database…');
  const folder = join(root, 'load');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const name of [SITE_DATABASE, PROVIDERS_DATABASE]) defer(() => dropDatabase(postgres, name));
  const market = await openMarket(defer, {
    folder,
    siteDatabase: await createDatabase(postgres, SITE_DATABASE, site.database),
    providersDatabase: await createDatabase(postgres, PROVIDERS_DATABASE),
  });
  return { market, sample: await site.sample(SAMPLE_SIZE) };
}

function backendsOf(postgres: Postgres): Promise<number[]> {
  return withClient(postgres.urlOf('postgres'), async (client) => {
    const query =
      "select pid from pg_stat_activity where datname = $1 and backend_type = 'client backend'";
    return (await client.query(query, [SITE_DATABASE])).rows.map(({ pid }) => pid);
  });
}

/** Answers the exit code, which tells only of failures: speed and memory are for the reader to judge. */
export function benchLoad({ folder, rows, pauses, build, ...crowd }: LoadOptions) {
  return withCleanUp(async (defer) => {
    const bareFolder = join(folder, 'bare');
    await buildBare(bareFolder, build);
    const postgres = await startPostgres(join(folder, 'postgres'));
    defer(postgres.stop);
    const { market, sample } = await copySite(defer, postgres, folder, rows);
    const server = await market.startServer();
    defer(server.stop);

    const guide = await createCustomer(market, (attempt) => attempt(), crowd.seed);
    const directory = await readDirectory(guide);
    const addresses = addressesOf(sample, directory, crowd.seed);

    console.error('Counting pages a second…');
    const random = createRandom(crowd.seed);
    const real = { pid: server.pid, databasePids: () => backendsOf(postgres) };
    const throughput = await withProgram(startBare(bareFolder, guide, directory), (bare) =>
      measureThroughput(
        [
          { name: 'The screen on bare Hono', pid: bare.pid, nextUrl: () => bare.url },
          {
            ...real,
            name: 'The same page, for everyone',
            nextUrl: () => server.url + searchUrl(BARE_FILTERS, directory),
          },
          { ...real, name: 'Browse', nextUrl: () => server.url + addresses.browse(random) },
          { ...real, name: 'Search', nextUrl: () => server.url + addresses.search(random) },
        ],
        Math.max(2, crowd.seconds / 20),
      ),
    );
    const targets = reportThroughput(throughput);

    let failures = 0;
    for (const pause of pauses) {
      const result = await runCrowd(market, server.pid, addresses, { ...crowd, pause });
      targets.push(...reportCrowd({ ...crowd, pause }, result));
      failures += result.failures.length;
    }
    printTargets(targets);
    console.log(`${rows} listings. The server's log is ${market.logFile}`);
    return failures === 0 ? 0 : 1;
  });
}
