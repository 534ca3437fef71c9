import { spawnSync } from 'node:child_process';

/** Runs a command to its end and gives its output, which is shown only if it fails. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Runs a program that the app has installed. */
export function runInstalled(app: string, program: string, ...args: string[]): string {
  return run(app, `${app}/node_modules/.bin/${program}`, ...args);
}
