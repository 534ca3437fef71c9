import { type FileHandle, open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { commandName } from '../../platform/commandName';
import type { Context } from '../../platform/context';
import { importLines, type Tally } from './importLines';
import { splitLines } from './lines';

const EXIT = { done: 0, failed: 1, usage: 2 } as const;

type Terminal = Pick<Console, 'log' | 'error'>;

function describeTally({ rows, imported, present, refused }: Tally): string {
  const read = `${rows} ${rows === 1 ? 'row' : 'rows'} read`;
  return `${read}: ${imported} imported, ${present} already present, ${refused} refused`;
}

async function importFile(context: Context, file: FileHandle, terminal: Terminal) {
  const { size } = await file.stat();
  const stream = file.createReadStream({ autoClose: false });

  const tally = await importLines(context, splitLines(stream), {
    warn: (message) => terminal.error(message),
    progress: (soFar) => {
      // A pipe has no size.
      const share = size > 0 ? `${Math.floor((100 * stream.bytesRead) / size)}%` : '…';
      terminal.log(`${share.padStart(4)} ${soFar.rows} rows`);
    },
  });

  terminal.log(`Done. ${describeTally(tally)}.`);
  if (tally.refused < tally.rows) return EXIT.done;

  const cause = tally.rows === 0 ? 'the file has no rows' : 'every row was refused';
  terminal.error(`Nothing was imported: ${cause}. docs/import.md describes the format.`);
  return EXIT.failed;
}

/** `pnpm cli import FILE`. Answers the exit code. */
export async function importCommand(
  context: Context,
  args: readonly string[],
  terminal: Terminal = console,
): Promise<number> {
  const [name, ...extra] = args;
  if (!name || extra.length > 0) {
    terminal.error(`Usage: ${commandName()} import FILE`);
    return EXIT.usage;
  }

  // pnpm runs scripts in the workspace's root, and keeps the caller's folder in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '', name);
  let file: FileHandle;
  try {
    file = await open(path);
  } catch (error) {
    terminal.error(`Cannot read ${path}: ${error instanceof Error ? error.message : error}`);
    return EXIT.failed;
  }

  try {
    if ((await file.stat()).isDirectory()) {
      terminal.error(`Cannot read ${path}: it is a folder`);
      return EXIT.failed;
    }
    terminal.log(`Importing ${path}`);
    return await importFile(context, file, terminal);
  } finally {
    await file.close();
  }
}
