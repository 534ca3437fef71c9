import { basename, relative } from 'node:path';

/** How the user starts the command line, so that help and advice can be typed as they stand. */
export function commandName(environment = process.env, script = process.argv[1] ?? ''): string {
  const { npm_command: action, npm_lifecycle_event: event } = environment;
  const isPnpm = environment.npm_config_user_agent?.startsWith('pnpm/');

  if (event === 'cli') return isPnpm ? 'pnpm cli' : 'npm run cli --';
  if (!/^chophien(\.js)?$/.test(basename(script))) {
    // In the checkout, the server and the command line are separate programs.
    return 'pnpm cli';
  }
  if (isPnpm) return 'pnpm exec chophien';
  // A project's own script has the command on its PATH, but the user's shell does not.
  if (action) return 'npx chophien';
  if (script.endsWith('.js')) return `node ${relative('', script)}`;
  return script.includes('node_modules') ? relative('', script) : 'chophien';
}
