import type { StoryContext } from '@storybook/react-vite';

/**
 * A frame is half of a page's elements, and the same in each of its states. So tests check a screen
 * within its frame in the `Full` story, and its other states without.
 */
export function isTestedAlone({ name, parameters }: StoryContext): boolean {
  return parameters.isTestRun === true && name !== 'Full';
}
