import { SAMPLE_NOW } from '@chophien/domain/samples';
import type { StoryContext } from '@storybook/react-vite';
import MockDate from 'mockdate';
import { watchConsole } from './console';
import { type Expected, surprises } from './expected';
import { watchRequests } from './requests';

const faultsOf = new Map<string, () => Promise<string[]>>();

/** Runs before each story: stops the clock, and starts to watch the console and the network. */
export function startGuards(context: StoryContext) {
  // Storybook calls this again, without cleaning up, when an arg or the toolbar changes.
  if (faultsOf.has(context.id)) return;

  MockDate.set(SAMPLE_NOW);
  // A documentation page shows many stories at once, so it cannot tell whose fault it sees.
  if (context.viewMode === 'docs') return;

  const expected: Expected = context.parameters.expected ?? {};
  const logged = watchConsole();
  const requests = watchRequests(() => context.msw);

  faultsOf.set(context.id, async () => [
    ...surprises('unhandled request', await requests.unhandled(), expected.unhandledRequests),
    ...surprises('console error', logged.errors, expected.consoleErrors),
  ]);

  return () => {
    faultsOf.delete(context.id);
    logged.stop();
    requests.stop();
  };
}

/** Runs after each story and its play function, and fails it on whatever the guards found. */
export async function checkGuards({ id }: StoryContext) {
  // Only in tests, where Storybook has switched transitions off and nobody sees the theme flash.
  const contrast = import.meta.env.VITEST_STORYBOOK
    ? await (await import('./contrast')).contrastFaults()
    : [];

  const faults = [...((await faultsOf.get(id)?.()) ?? []), ...contrast];
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
