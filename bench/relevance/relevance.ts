import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createRandom } from '@chophien/domain/samples';
import { askMeilisearch, askSite } from '../support/ask';
import { writeJsonLines } from '../support/jsonLines';
import { fillIndex, startMeilisearch } from '../support/meilisearch';
import { createDatabase, productionOn, startPostgres, withClient } from '../support/postgres';
import { runCli, startSite, withProgram } from '../support/program';
import { printTable } from '../support/table';
import { hasAllWords, type Question, questionsFrom } from './questions';

const TITLE_COUNT = 500;
const TOP = 10;

const TARGETS = [
  ['As written', 0.99],
  ['Without accents', 0.99],
  ['With one typo', 0.9],
] as const;

interface Ad {
  id: number;
  title: string;
  body: string;
}

type Search = (q: string) => Promise<{ items: Pick<Ad, 'title'>[] }>;

/** The share of questions for which a title with all the words is among the first results. */
async function successOf(search: Search, asked: { q: string; words: string[] }[], misses = false) {
  let found = 0;
  for (const { q, words } of asked) {
    const { items } = await search(q);
    if (items.some(({ title }) => hasAllWords(title, words))) found += 1;
    else if (misses) console.error(`Missed "${q}" for "${words.join(' ')}"`);
  }
  return found / asked.length;
}

async function compare(label: string, questions: Question[], engines: [Search, Search]) {
  const rows = [];
  for (const [way, target] of TARGETS) {
    const asked = questions.flatMap(({ words, typed: { [way]: q } }) => (q ? [{ q, words }] : []));
    const ours = await successOf(engines[0], asked, true);
    const theirs = await successOf(engines[1], asked);
    const shares = [ours, theirs, target].map((share) => `${(share * 100).toFixed(1)}%`);
    const met = ours >= Math.max(target, theirs) ? 'yes' : '**no**';
    rows.push([label, way, asked.length, ...shares, met]);
  }
  return rows;
}

/** Imports the file, gives Meilisearch the rows that went in, and asks both the same questions. */
export async function benchRelevance(root: string, file: string, seed: number): Promise<void> {
  const folder = join(root, 'relevance');
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });

  await withProgram(startPostgres(join(root, 'postgres')), async (postgres) => {
    const url = await createDatabase(postgres, 'relevance');
    const settings = productionOn(url, join(folder, 'site'));
    runCli(settings, 'import', file);
    const { rows: ads } = await withClient(url, (client) =>
      client.query<Ad>('select id, title, body from listings order by id'),
    );
    const documents = join(folder, 'ads.jsonl');
    await writeJsonLines(documents, ads);

    await withProgram(startMeilisearch(folder), async (meili) => {
      await fillIndex(meili, { searchableAttributes: ['title', 'body'] }, documents);
      await withProgram(startSite(settings), async (site) => {
        const engines: [Search, Search] = [
          (q) => askSite(site.url, '/classifieds/listing', { q, limit: TOP }),
          (q) => askMeilisearch(meili.url, { q, limit: TOP }),
        ];
        const titles = ads.map(({ title }) => title);
        const random = createRandom(seed);
        const ask = (label: string, adjacent: boolean) =>
          compare(label, questionsFrom(titles, TITLE_COUNT, adjacent, random), engines);

        printTable(
          ['Words', 'Typed', 'Searches', 'Ours', 'Meilisearch', 'Target', 'Met'],
          [...(await ask('Side by side', true)), ...(await ask('From anywhere', false))],
        );
      });
    });
  });
}
