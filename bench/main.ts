import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const HELP = `Usage: pnpm bench [speed | relevance FILE | pages | money | paste FILE | screening FILE [PICTURES]]
  [options]

Without a part, it runs speed and pages, and relevance if a FILE of ads is given.

  --dir DIR     Where databases and reports are kept between runs
  --no-build    Measure the build that is there
  --rows N,N    speed: the sizes (100000,1000000)
  --only WORD   speed: only the classes with this in their name
  --alone       speed: without Meilisearch, listing the slowest queries
  --reindex     speed: rebuild our index first
  --slowdown N  pages: how many times Lighthouse slows the processor (4); a list runs each
  --count N     money: how many operations to simulate (10000)
  --seed N      relevance: picks other titles and typos; money: other operations`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dir: { type: 'string', default: join(tmpdir(), 'chophien-bench') },
    'no-build': { type: 'boolean' },
    rows: { type: 'string', default: '100000,1000000' },
    only: { type: 'string', default: '' },
    alone: { type: 'boolean', default: false },
    reindex: { type: 'boolean', default: false },
    slowdown: { type: 'string', default: '4' },
    count: { type: 'string', default: '10000' },
    seed: { type: 'string', default: '1' },
    help: { type: 'boolean', short: 'h' },
  },
});

const READ_A_FILE = ['relevance', 'paste', 'screening'];
const part = ['speed', 'pages', 'money', ...READ_A_FILE].find((name) => name === positionals[0]);
const [file, pictures] = positionals.slice(part ? 1 : 0);
const sizes = values.rows.split(',').map(Number);
const runs = (name: string) => (part ?? name) === name;

if (
  values.help ||
  (part && READ_A_FILE.includes(part) && !file) ||
  ![...sizes, Number(values.count)].every((size) => Number.isInteger(size) && size > 0)
) {
  console.log(HELP);
  process.exit(values.help ? 0 : 2);
}

const folder = resolve(values.dir);
mkdirSync(folder, { recursive: true });
if (part === 'money') {
  const { benchMoney } = await import('./money/money');
  process.exit(await benchMoney(folder, Number(values.count), Number(values.seed)));
} else if (part === 'paste' && file) {
  const { benchPaste } = await import('./paste/paste');
  await benchPaste(resolve(file));
} else if (part === 'screening' && file) {
  const { benchScreening } = await import('./screening/screening');
  await benchScreening(resolve(file), pictures);
} else if (!values['no-build']) {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--if-stale'], {
    stdio: 'inherit',
  });
}

if (runs('relevance') && file) {
  const { benchRelevance } = await import('./relevance/relevance');
  await benchRelevance(folder, resolve(file), Number(values.seed));
}
if (runs('pages')) {
  const { benchPages } = await import('./pages/pages');
  await benchPages(folder, values.slowdown.split(',').map(Number));
}
if (runs('speed')) {
  const { benchSpeed } = await import('./speed/speed');
  await benchSpeed({ ...values, folder, sizes });
}
