import type { Globals, Parameters } from 'storybook/internal/types';

/** What visual review looks at: each theme at each width, unless a story pins its own width. */
export const REVIEW_THEMES = ['light', 'dark'];
export const REVIEW_WIDTHS = [390, 1366];

/**
 * Gives each story its Chromatic modes. One list for the whole project could not tell which stories
 * pin a width, and an enhancer is the one hook that sees a story before Chromatic reads it.
 */
export function addChromaticModes(story: { parameters: Parameters; storyGlobals?: Globals }) {
  const { parameters, storyGlobals } = story;
  const pinned = parameters.viewport?.options?.[storyGlobals?.viewport?.value];
  const widths = pinned ? [Number.parseInt(pinned.styles.width, 10)] : REVIEW_WIDTHS;
  const modes = REVIEW_THEMES.flatMap((theme) =>
    widths.map((width) => [`${theme} ${width}`, { theme, viewport: width }]),
  );

  parameters.chromatic = { modes: Object.fromEntries(modes), ...parameters.chromatic };
  return {};
}
