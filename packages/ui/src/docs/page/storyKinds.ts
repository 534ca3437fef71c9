import type { DocsContextProps } from '@storybook/addon-docs/blocks';
import { VIEWPORT_WIDTHS } from '../../stories/viewportWidths';

export type DocsStory = ReturnType<DocsContextProps['componentStories']>[number];

export function fixedWidth(story: DocsStory): number | undefined {
  return VIEWPORT_WIDTHS[story.storyGlobals.viewport?.value];
}

/** Whether it must have a window of its own: for its width, or to pin and cover things in. */
export function needsFrame(story: DocsStory): boolean {
  const { layout, docs } = story.parameters;
  return (
    fixedWidth(story) !== undefined || layout === 'fullscreen' || docs?.story?.inline === false
  );
}

/** Whether it looks just like the example until its play function, which docs pages skip, has run. */
export function onlyPlays(story: DocsStory, example: DocsStory): boolean {
  const names = Object.keys({ ...story.initialArgs, ...example.initialArgs });
  return (
    story.playFunction !== undefined &&
    story.originalStoryFn === example.originalStoryFn &&
    names.every((name) => story.initialArgs[name] === example.initialArgs[name])
  );
}
