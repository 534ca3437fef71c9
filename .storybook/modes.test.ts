import { composeStory } from '@storybook/react-vite';
import { expect, test } from 'vitest';
import { addChromaticModes } from './modes.ts';

const project = {
  argsEnhancers: [addChromaticModes],
  parameters: { viewport: { options: { xs: { styles: { width: '320px' } } } } },
};

const modesOf = (story) =>
  composeStory(story, { title: 'A', render: () => null }, project).parameters.chromatic.modes;

test('a story that pins a width keeps it, in both themes', () => {
  expect(modesOf({ globals: { viewport: { value: 'xs' } } })).toEqual({
    'light 320': { theme: 'light', viewport: 320 },
    'dark 320': { theme: 'dark', viewport: 320 },
  });
});

test('any other story has both themes at both widths', () => {
  expect(Object.keys(modesOf({}))).toEqual(['light 390', 'light 1366', 'dark 390', 'dark 1366']);
});
