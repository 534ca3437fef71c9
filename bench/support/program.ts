import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../../e2e/support/server';
import { megabytesOf } from './usage';

export interface Program {
  url: string;
  pid: number;
  /** The most memory that it has held so far. Linux only. */
  peakMegabytes(): number;
  stop(): Promise<void>;
  /** Ends it with SIGKILL, as a crash would. */
  kill(): Promise<void>;
}

interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** For a program that greets on standard error. */
  quiet?: boolean;
}

interface Place {
  /** For a program whose address others must know beforehand. By default, any free one. */
  port?: number;
  /** Its standard output is added to this file, instead of being shown. */
  logFile?: string;
}

/** The caller's settings must not point a benchmark at a real site. */
function environment(env: Launch['env']) {
  return { PATH: process.env.PATH, HOME: process.env.HOME, ...env };
}

/** Starts a program on a loopback port, and waits until its health address answers. */
export async function startProgram(
  healthPath: string,
  launchOn: (port: number) => Launch,
  place: Place = {},
): Promise<Program> {
  const port = place.port ?? (await freePort());
  const log = place.logFile === undefined ? undefined : openSync(place.logFile, 'a');
  const { command, args, env, quiet } = launchOn(port);
  const child = spawn(command, args, {
    env: environment(env),
    stdio: quiet ? 'ignore' : ['ignore', log ?? process.stderr, 'inherit'],
  });
  if (log !== undefined) closeSync(log);
  await once(child, 'spawn');
  const { pid = Number.NaN } = child;
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;

  while (!(await fetch(url + healthPath).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${command} did not start`);
    await setTimeout(200);
  }

  async function end(signal: NodeJS.Signals) {
    child.kill(signal);
    await exited;
  }
  return {
    url,
    pid,
    peakMegabytes: () => megabytesOf(pid, 'VmHWM'),
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  };
}

export async function withProgram<Running extends Pick<Program, 'stop'>, Result>(
  starting: Promise<Running>,
  work: (running: Running) => Promise<Result>,
): Promise<Result> {
  const running = await starting;
  return work(running).finally(running.stop);
}

/** Runs the built server. */
export function startSite(settings: Record<string, string>, place?: Place): Promise<Program> {
  const launchOn = (port: number) => ({
    command: process.execPath,
    args: ['apps/server/dist/main.js'],
    env: { LOG_LEVEL: 'error', ...settings, PORT: String(port) },
  });
  return startProgram('/healthz', launchOn, place);
}

export function runCli(settings: Record<string, string>, ...args: string[]): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'apps/server/src/cli.ts', ...args], {
    env: environment(settings),
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}
