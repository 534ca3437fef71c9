import sharp from 'sharp';
import { expect, test } from 'vitest';
import { findingsOf } from './findings.ts';
import { reportPage } from './reportPage.ts';

async function take(background, height = 4) {
  const png = await sharp({ create: { width: 4, height, channels: 3, background } })
    .png()
    .toBuffer();
  return { pictures: new Map([['light', png]]) };
}

const white = await take('#ffffff');
const broken = { error: '<b>boom</b>' };

test('equal pictures give no finding', async () => {
  expect(await findingsOf(white, await take('#ffffff'))).toEqual([]);
});

test.each([
  ['the palest change', await take('#fffffe'), 16],
  ['a taller picture', await take('#ffffff', 5), 4],
])('%s counts', async (_name, after, pixels) => {
  expect(await findingsOf(white, after)).toMatchObject([
    { kind: 'changed', note: `Pixels that differ: ${pixels}` },
  ]);
});

test.each([
  ['added', undefined, white],
  ['removed', white, undefined],
  ['removed', broken, undefined],
  ['changed', broken, white],
  ['failed', white, broken],
  ['failed', broken, broken],
])('tells a story that was %s', async (kind, before, after) => {
  expect(await findingsOf(before, after)).toMatchObject([{ kind }]);
});

test('the report shows names and errors as text', () => {
  const entry = { kind: 'failed', story: '<b>A</b>', width: 390, note: broken.error, files: [] };
  const { html, summary } = reportPage('<b>ref</b>', 1, [entry]);

  expect(html).not.toContain('<b>');
  expect(summary).toBe('Stories compared: 1. Failed to render: 1.');
});
