import { expect, test } from 'vitest';
import { resolveCommit } from './builds.ts';
import { isChosen, readOptions } from './options.ts';

test('compares with HEAD, in both themes and at both widths, unless told otherwise', () => {
  expect(readOptions([])).toMatchObject({
    ref: 'HEAD',
    themes: ['light', 'dark'],
    widths: [390, 1366],
  });
  expect(readOptions(['main', '--theme', 'Dark', '--width', '768px'])).toMatchObject({
    ref: 'main',
    themes: ['dark'],
    widths: [768],
  });
});

test.each([
  [['--theme', 'blue'], 'light or dark'],
  [['--width', 'wide'], '240 to 3840'],
  [['main', 'next'], 'one git ref'],
])('refuses %j and names the cause', (args, cause) => {
  expect(() => readOptions(args)).toThrow(cause);
});

test.each(['no-such-ref', '--all', ''])('says that "%s" is no commit', async (ref) => {
  await expect(resolveCommit(ref)).rejects.toThrow(`"${ref}" is not a commit`);
});

test('picks stories whatever the case and the separator', () => {
  const story = { id: 'screens-home--at-320', title: 'Screens/Home', name: 'At 320' };
  for (const pattern of ['Screens/Home', 'screens-home--at-320', 'home at320']) {
    expect(isChosen(story, ['button', pattern])).toBe(true);
  }
  expect(isChosen(story, ['button'])).toBe(false);
});
