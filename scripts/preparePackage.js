// npm runs this before it packs the checkout or installs it from git, when nothing else is installed.
import { execSync } from 'node:child_process';

function pnpm(command) {
  execSync(`npx --yes pnpm@12.30.1 ${command}`, {
    // Standard output is for the name of the package.
    stdio: ['ignore', process.stderr, process.stderr],
    // Lets pnpm replace a node_modules that npm made.
    env: { ...process.env, CI: 'true' },
  });
}

// pnpm runs it after every install, which needs no build.
if (!process.env.npm_execpath?.includes('pnpm')) {
  pnpm('install --frozen-lockfile');
  pnpm('run build --if-stale');
}
