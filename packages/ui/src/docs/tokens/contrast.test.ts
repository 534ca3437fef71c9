import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BORDER_PAIRS, contrast, LEAST_CONTRAST, TEXT_PAIRS } from './contrast';

describe.each(['light', 'dark'])('in the %s theme', (theme) => {
  test.each(TEXT_PAIRS)('%s text is readable on %s', (ink, fill) => {
    expect(contrast([ink, fill], theme)).toBeGreaterThanOrEqual(LEAST_CONTRAST.text);
  });

  test.each(BORDER_PAIRS)('a %s border shows on %s', (ink, fill) => {
    expect(contrast([ink, fill], theme)).toBeGreaterThanOrEqual(LEAST_CONTRAST.border);
  });
});

test('every style rule that sets a colour on a fill uses a checked pair', () => {
  const source = new URL('../../', import.meta.url);
  const checked = [...TEXT_PAIRS, ...BORDER_PAIRS].map(([ink, fill]) => `${ink} on ${fill}`);

  const used = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.css.ts'))
    .flatMap((file) =>
      readFileSync(new URL(file, source), 'utf8')
        .replace(/\$\{[^}]*\}/g, '')
        .split(/[{}]/)
        .map((rule) => ({
          file,
          ink: /\bcolor: (?:vars\.)?color\.(\w+)/.exec(rule)?.[1],
          fill: /\bbackground: (?:vars\.)?color\.(\w+)/.exec(rule)?.[1],
        })),
    )
    .filter(({ ink, fill }) => ink && fill);

  expect(used.length).toBeGreaterThan(0);
  expect(used.filter(({ ink, fill }) => !checked.includes(`${ink} on ${fill}`))).toEqual([]);
});
