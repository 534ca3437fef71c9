import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractVideoId, videoUrl } from './video';

const ID = 'aB3_dE-6gH9';

describe('extractVideoId', () => {
  it.each([
    `https://www.youtube.com/watch?v=${ID}`,
    `https://youtu.be/${ID}?si=x`,
    `https://m.youtube.com/shorts/${ID}`,
    `https://www.youtube.com/embed/${ID}`,
    ` YouTube.com/watch?t=5&v=${ID} `,
  ])('finds the id in %s', (text) => {
    expect(extractVideoId(text)).toBe(ID);
  });

  it.each([
    'https://www.youtube.com/watch?v=short',
    `https://www.youtube.com/watch?v=${ID}x`,
    `https://example.com/watch?v=${ID}`,
    `https://youtube.com.example.com/watch?v=${ID}`,
    'video của tôi',
    '',
  ])('finds none in "%s"', (text) => {
    expect(extractVideoId(text)).toBeNull();
  });

  it('reads back the address of any id', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[\w-]{11}$/), (id) => {
        expect(extractVideoId(videoUrl(id))).toBe(id);
      }),
      { seed: 1 },
    );
  });
});
