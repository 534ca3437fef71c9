import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dir: { type: 'string', default: join(tmpdir(), 'chophien-bench') },
    'no-build': { type: 'boolean' },
    rows: { type: 'string', default: '100000,1000000' },
    users: { type: 'string', default: '200' },
    seconds: { type: 'string', default: '120' },
    pause: { type: 'string', default: '10,1' },
    kills: { type: 'string', default: '50' },
    cases: { type: 'string', default: '1000' },
    only: { type: 'string', default: '' },
    alone: { type: 'boolean', default: false },
    reindex: { type: 'boolean', default: false },
    slowdown: { type: 'string', default: '4' },
    count: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
    help: { type: 'boolean', short: 'h' },
  },
});

const folder = resolve(values.dir);
const sizes = values.rows.split(',').map(Number);
const count = Number(values.count);
const seed = Number(values.seed);
const users = Number(values.users);
const seconds = Number(values.seconds);
const pauses = values.pause.split(',').map(Number);
const kills = Number(values.kills);
const cases = Number(values.cases);

interface Part {
  /** The files that it reads, as the help shows them. The first is required. */
  files?: string;
  needsBuild: boolean;
  /** May answer the exit status. */
  run(file: string, other?: string): Promise<unknown>;
}

/** Each is loaded only when it runs. */
const PARTS: Record<string, Part> = {
  speed: {
    needsBuild: true,
    run: async () => (await import('./speed/speed')).benchSpeed({ ...values, folder, sizes }),
  },
  relevance: {
    files: 'FILE',
    needsBuild: true,
    run: async (file) =>
      (await import('./relevance/relevance')).benchRelevance(folder, resolve(file), seed),
  },
  pages: {
    needsBuild: true,
    run: async () =>
      (await import('./pages/pages')).benchPages(folder, values.slowdown.split(',').map(Number)),
  },
  load: {
    needsBuild: true,
    run: async () => {
      const options = { folder, rows: Math.max(...sizes), users, seconds, pauses, seed };
      return (await import('./load/load')).benchLoad({ ...options, build: !values['no-build'] });
    },
  },
  faults: {
    needsBuild: true,
    run: async () => (await import('./faults/faults')).benchFaults(folder, kills, seed),
  },
  input: {
    needsBuild: true,
    run: async () =>
      (await import('./input/input')).benchInput({ folder, cases, only: values.only, seed }),
  },
  money: {
    needsBuild: false,
    run: async () => (await import('./money/money')).benchMoney(folder, count, seed),
  },
  paste: {
    files: 'FILE',
    needsBuild: false,
    run: async (file) => (await import('./paste/paste')).benchPaste(resolve(file)),
  },
  screening: {
    files: 'FILE [PICTURES]',
    needsBuild: false,
    run: async (file, pictures) =>
      (await import('./screening/screening')).benchScreening(resolve(file), pictures),
  },
};

const usages = Object.entries(PARTS).map(([name, { files }]) =>
  files ? `${name} ${files}` : name,
);

const HELP = `Usage: pnpm bench [PART] [options]

Parts: ${usages.join(', ')}.
Without one, it runs pages and speed, and relevance if a FILE of ads is given.

  --dir DIR     Where databases and reports are kept between runs
  --no-build    Measure the build that is there
  --rows N,N    speed: the sizes (100000,1000000); load takes the largest
  --users N     load: how many use the site at once (200)
  --seconds N   load: how long they do (120)
  --pause N,N   load: a user's mean pause between steps, in seconds (10,1); a list runs each
  --kills N     faults: how often the server is killed (50)
  --cases N     input: how many cases of each sort a call is sent at most (1000)
  --only WORD   speed: the classes with this in their name; input: calls, script, bombs, or one call
  --alone       speed: without Meilisearch, listing the slowest queries
  --reindex     speed: rebuild our index first
  --slowdown N  pages: how many times Lighthouse slows the processor (4); a list runs each
  --count N     money: how many operations to simulate (10000)
  --seed N      relevance: picks other titles and typos; the rest: other operations`;

const named = Object.keys(PARTS).find((name) => name === positionals[0]);
const [file = '', other] = positionals.slice(named ? 1 : 0);
const names = named ? [named] : [...(file ? ['relevance'] : []), 'pages', 'speed'];
const parts = names.flatMap((name) => PARTS[name] ?? []);

if (
  values.help ||
  (!file && parts.some(({ files }) => files)) ||
  !pauses.every((pause) => pause >= 0) ||
  ![...sizes, count, users, seconds, kills, cases].every(
    (size) => Number.isInteger(size) && size > 0,
  )
) {
  console.log(HELP);
  process.exit(values.help ? 0 : 2);
}

mkdirSync(folder, { recursive: true });
if (!values['no-build'] && parts.some(({ needsBuild }) => needsBuild)) {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--if-stale'], {
    stdio: 'inherit',
  });
}

for (const part of parts) {
  const status = await part.run(file, other);
  if (typeof status === 'number') process.exit(status);
}
