/** What visual review looks at: each theme at each width, unless a story pins its own width. */
export const REVIEW_THEMES = ['light', 'dark'];
export const REVIEW_WIDTHS = [390, 1366];

/** Chromatic's modes: one snapshot for each theme at each of `widths`. */
export function chromaticModes(widths: number[]) {
  return Object.fromEntries(
    REVIEW_THEMES.flatMap((theme) =>
      widths.map((width) => [`${theme} ${width}`, { theme, viewport: width }]),
    ),
  );
}
