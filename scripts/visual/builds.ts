import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const PNPM = ['--yes', 'pnpm@12.30.1'];
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const CACHE = resolve('.cache/visual');

async function run(cwd: string, command: string, args: string[]): Promise<string> {
  try {
    const { stdout } = await promisify(execFile)(command, args, {
      cwd,
      maxBuffer: MAX_OUTPUT_BYTES,
    });
    return stdout.trim();
  } catch (error) {
    const output = error instanceof Error && 'stdout' in error ? error.stdout : '';
    throw new Error(`${error}\n${output}`);
  }
}

export async function resolveCommit(ref: string): Promise<string> {
  try {
    return await run('.', 'git', ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  } catch {
    throw new Error(`"${ref}" is not a commit, branch or tag here. Check it, or run git fetch.`);
  }
}

/** `--test` leaves out the documentation pages, which take most of a build's time. */
async function build(source: string, output: string) {
  const storybook = resolve(source, 'node_modules/.bin/storybook');
  await run(source, storybook, ['build', '--test', '--quiet', '--output-dir', output]);
}

export async function buildWorkingTree(): Promise<string> {
  const output = join(CACHE, 'working-tree');
  await build('.', output);
  return output;
}

/** Builds a commit from an export with its own install, and keeps the build for the next run. */
export async function buildCommit(commit: string): Promise<string> {
  const output = join(CACHE, commit);
  if (existsSync(output)) return output;

  const source = await mkdtemp(join(tmpdir(), 'chophien-visual-'));
  try {
    await run('.', 'git', ['archive', '--output', join(source, 'source.tar'), commit]);
    await run(source, 'tar', ['-xf', 'source.tar']);
    if (!existsSync(join(source, '.storybook'))) {
      throw new Error(`Commit ${commit.slice(0, 7)} has no Storybook to compare with.`);
    }
    await run(source, 'npx', [...PNPM, 'install', '--frozen-lockfile', '--prefer-offline']);
    await build(source, `${output}.partial`);
    await rename(`${output}.partial`, output);
    return output;
  } finally {
    await rm(source, { recursive: true, force: true });
  }
}
