import { spawnSync } from 'node:child_process';

if (process.env.CHROMATIC_PROJECT_TOKEN?.trim()) {
  const { status, error } = spawnSync('chromatic', process.argv.slice(2), { stdio: 'inherit' });
  if (error) throw error;
  process.exitCode = status ?? 1;
} else {
  console.error('Chromatic did not run: set CHROMATIC_PROJECT_TOKEN to your project token.');
  console.error('Without one, `pnpm visual [git-ref]` compares the stories on this computer.');
  process.exitCode = 1;
}
