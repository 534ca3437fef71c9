import { LISTING_LIMITS } from '@chophien/domain';
import { composeStories } from '@storybook/react-vite';
import { expect, test } from 'vitest';
import { VIEWPORT_WIDTHS } from '../../packages/ui/src/stories/viewportWidths';

const files = import.meta.glob('../../packages/ui/src/screens/**/*.stories.tsx', { eager: true });
const stories = Object.values(files).flatMap((file) => Object.values(composeStories(file)));

/** Every object anywhere in a story's args. */
function objectsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

const data = stories.flatMap(({ args }) => objectsIn(args));
const titles = data.map(({ title }) => title).filter((title) => typeof title === 'string');

test('a screen shows the longest title allowed', () => {
  expect(titles.map(({ length }) => length)).toContain(LISTING_LIMITS.title);
});

test('a screen shows stacked tone marks in capitals', () => {
  expect(titles.some((title) => /\p{Lu}\p{M}{2}/u.test(title.normalize('NFD')))).toBe(true);
});

test('a screen shows 1.500 tỷ', () => {
  expect(data.some(({ price }) => price === 1_500_000_000_000)).toBe(true);
});

test('a screen shows a listing with no photo', () => {
  expect(data.some(({ title, images }) => title && images?.length === 0)).toBe(true);
});

test('a screen is pinned to 320 px', () => {
  expect(stories.map(({ globals }) => VIEWPORT_WIDTHS[globals.viewport?.value])).toContain(320);
});
