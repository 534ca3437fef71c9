import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../../e2e/support/server';

export interface Program {
  url: string;
  /** The most memory that it has held so far. Linux only. */
  peakMegabytes(): number;
  stop(): Promise<void>;
}

interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string>;
  /** For a program that greets on standard error. */
  quiet?: boolean;
}

/** The caller's settings must not point a benchmark at a real site. */
function environment(env: Launch['env']) {
  return { PATH: process.env.PATH, HOME: process.env.HOME, ...env };
}

/** Starts a program on a free loopback port, and waits until its health address answers. */
export async function startProgram(
  healthPath: string,
  launchOn: (port: number) => Launch,
): Promise<Program> {
  const port = await freePort();
  const { command, args, env, quiet } = launchOn(port);
  const child = spawn(command, args, {
    env: environment(env),
    stdio: quiet ? 'ignore' : ['ignore', process.stderr, 'inherit'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;

  while (!(await fetch(url + healthPath).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${command} did not start`);
    await setTimeout(200);
  }
  return {
    url,
    peakMegabytes() {
      const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
      return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
    },
    async stop() {
      child.kill();
      await exited;
    },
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
export function startSite(settings: Record<string, string>): Promise<Program> {
  return startProgram('/healthz', (port) => ({
    command: process.execPath,
    args: ['apps/server/dist/main.js'],
    env: { ...settings, PORT: String(port), LOG_LEVEL: 'error' },
  }));
}

export function runCli(settings: Record<string, string>, ...args: string[]): void {
  execFileSync(process.execPath, ['--import', 'tsx', 'apps/server/src/cli.ts', ...args], {
    env: environment(settings),
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}
