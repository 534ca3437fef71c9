import type { StoryContext } from '@storybook/react-vite';
import type { Flow } from '../harness/flow';
import { claimsOf, machineOf } from './tags';

/**
 * Fails a story that claims a state which its machine was never in. It runs after every story, so
 * that a claim is also checked where the harness was left out.
 */
export function proveClaims({ tags, flow }: Pick<StoryContext, 'tags'> & { flow?: Flow }) {
  // Storybook skips the play function of an embedded story.
  if (new URLSearchParams(location.search).has('embed')) return;

  const id = machineOf(tags);
  const reached = flow && flow.machine.id === id ? [...flow.trace.reached] : [];
  const missed = claimsOf(tags).filter((state) => !reached.includes(state));
  if (missed.length === 0) return;

  throw new Error(
    `The story claims ${missed.join(', ')}, but the ${id} machine reached: ${reached.join(', ') || 'nothing'}`,
  );
}
