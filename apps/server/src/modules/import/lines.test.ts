import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_LINE_BYTES, splitLines } from './lines';

async function linesOf(text, chunkSize) {
  const bytes = Buffer.from(text);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize)
    chunks.push(bytes.subarray(at, at + chunkSize));

  const lines = [];
  for await (const line of splitLines(chunks)) lines.push([line.number, line.bytes?.toString()]);
  return lines;
}

describe('splitLines', () => {
  it('finds the same lines wherever the chunks end', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'ệ', '\n', '\u2028') });
    await fc.assert(
      fc.asyncProperty(text, fc.integer({ min: 1, max: 9 }), async (start, chunkSize) => {
        const whole = `${start}end`;
        const expected = whole.split('\n').map((line, index) => [index + 1, line]);
        expect(await linesOf(whole, chunkSize)).toEqual(expected);
      }),
      { seed: 1 },
    );
  });

  it('drops a line over the limit and goes on counting', async () => {
    const longest = 'x'.repeat(MAX_LINE_BYTES);
    const lines = await linesOf(`${longest}\n${longest}x\nok\n${longest}x`, 65_536);
    expect(lines.map(([number, text]) => [number, text?.length])).toEqual([
      [1, MAX_LINE_BYTES],
      [2, undefined],
      [3, 2],
      [4, undefined],
    ]);
  });
});
