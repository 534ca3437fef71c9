import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const SERVER_DIR = fileURLToPath(new URL('../..', import.meta.url));

function outputOf(child: ChildProcess): () => string {
  const chunks: Buffer[] = [];
  child.stdout?.on('data', (chunk) => chunks.push(chunk));
  child.stderr?.on('data', (chunk) => chunks.push(chunk));
  return () => Buffer.concat(chunks).toString();
}

/** Runs Node in apps/server with only the given settings. The caller stops it. */
export function startNode(args: string[], settings: Record<string, string>) {
  const child = spawn(process.execPath, args, {
    cwd: SERVER_DIR,
    env: { PATH: process.env.PATH, ...settings },
  });
  const output = outputOf(child);
  const ended = once(child, 'close').then(() => ({ code: child.exitCode, output: output() }));

  function stop(signal: NodeJS.Signals) {
    child.kill(signal);
    return ended;
  }

  /** The first group of `pattern`, as soon as the process has printed it. */
  function printed(pattern: RegExp): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      const check = () => {
        const match = pattern.exec(output());
        if (match) resolve(match[1]);
      };
      child.stdout.on('data', check);
      check();
      child.once('close', () => reject(new Error(`It never printed ${pattern}:\n${output()}`)));
    });
  }

  return { ended, stop, printed };
}

/** The same, until the test ends at the latest. */
export function runNode(args: string[], settings: Record<string, string>) {
  const node = startNode(args, settings);
  onTestFinished(async () => {
    await node.stop('SIGKILL');
  });
  return node;
}
