import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS, LISTING_TERM_DAYS } from '@chophien/domain';
import { readJsonLines, writeJsonLines } from '../support/jsonLines';
import { createDatabase, type Postgres, productionOn, withClient } from '../support/postgres';
import { runCli } from '../support/program';
import { generateCorpus, type Row, SPAN_DAYS } from './corpus';
import { loadMeilisearch } from './loadMeilisearch';
import { loadPostgres } from './loadPostgres';

const KEEP_MS = (LISTING_TERM_DAYS - SPAN_DAYS - 1) * DAY_MS;

/** The steps that put one corpus into both engines. Each is kept for later runs once it is done. */
export function siteOf(root: string, postgres: Postgres, count: number) {
  const folder = join(root, String(count));
  const corpus = join(folder, 'corpus.jsonl');
  const meiliFolder = join(folder, 'meilisearch');
  const database = `listings_${count}`;
  const url = postgres.urlOf(database);
  const settings = productionOn(url, join(folder, 'data'));

  if (existsSync(corpus) && Date.now() - statSync(corpus).mtimeMs > KEEP_MS) {
    rmSync(folder, { recursive: true });
  }
  mkdirSync(folder, { recursive: true });

  async function once(name: string, work: () => Promise<unknown>, again = false) {
    const stamp = join(folder, `${name}.done`);
    if (existsSync(stamp) && !again) return;
    rmSync(stamp, { force: true });
    console.error(`${count} listings: ${name}…`);
    const started = Date.now();
    await work();
    writeFileSync(stamp, `${Math.round((Date.now() - started) / 1000)} s\n`);
  }

  async function load() {
    await createDatabase(postgres, database);
    runCli(settings, 'migrate');
    await withClient(url, (client) => loadPostgres(client, corpus, count));
  }

  async function index() {
    runCli(settings, 'reindex');
    await withClient(url, (client) => client.query('vacuum analyze'));
  }

  /** The first listings, which every size begins with. */
  async function sample(size: number): Promise<Row[]> {
    const rows: Row[] = [];
    for await (const row of readJsonLines<Row>(corpus)) {
      if (rows.push(row) === size) break;
    }
    return rows;
  }

  return {
    sample,
    count,
    corpus,
    database,
    meiliFolder,
    settings,
    generate: () =>
      once('generate', () => writeJsonLines(corpus, generateCorpus(count, Date.now()))),
    load: () => once('load', load),
    index: (again: boolean) => once('index', index, again),
    loadMeilisearch: () => once('meilisearch', () => loadMeilisearch(meiliFolder, corpus)),
  };
}

export type Site = ReturnType<typeof siteOf>;
