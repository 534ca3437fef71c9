import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { countPages, paginate, pagingShape } from '.';

describe('paginate', () => {
  it.each([
    [1, 1, 5, [1]],
    [3, 7, 5, [1, 2, 3, 4, 5, 6, 7]],
    [1, 20, 5, [1, 2, 3, 4, 5, 'dots', 20]],
    [4, 20, 5, [1, 2, 3, 4, 5, 'dots', 20]],
    [5, 20, 5, [1, 'dots', 4, 5, 6, 'dots', 20]],
    [17, 20, 5, [1, 'dots', 16, 17, 18, 19, 20]],
    [1, 50, 9, [1, 2, 3, 4, 5, 6, 7, 8, 9, 'dots', 50]],
    [25, 50, 9, [1, 'dots', 22, 23, 24, 25, 26, 27, 28, 'dots', 50]],
    [50, 50, 9, [1, 'dots', 42, 43, 44, 45, 46, 47, 48, 49, 50]],
  ])('lays out page %i of %i with boundary %i', (page, pageCount, boundary, slots) => {
    expect(paginate({ page, pageCount, boundary })).toEqual(slots);
  });

  it('keeps its width, the first, current and last page, and dots for two pages or more', () => {
    const counts = [fc.integer({ min: 1, max: 60 }), fc.nat(), fc.integer({ min: 3, max: 11 })];
    fc.assert(
      fc.property(...counts, (pageCount, pick, boundary) => {
        const page = (pick % pageCount) + 1;
        const slots = paginate({ page, pageCount, boundary });

        expect(slots).toHaveLength(Math.min(pageCount, boundary + 2));
        expect([slots[0], slots.at(-1)]).toEqual([1, pageCount]);
        expect(slots).toContain(page);
        slots.forEach((slot, index) => {
          const [before = 0, after] = [slots[index - 1], slots[index + 1]];
          if (slot === 'dots') expect(after - before).toBeGreaterThan(2);
          else if (before !== 'dots') expect(slot).toBe(before + 1);
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('paging limits', () => {
  const paging = z.object(pagingShape());

  it('counts pages up to the offset limit', () => {
    expect([0, 20, 21, 1_000_000].map((total) => countPages(total))).toEqual([1, 1, 2, 501]);
  });

  it('defaults to 20 items and gives at most 100', () => {
    expect(paging.parse({})).toEqual({ limit: 20, offset: 0 });
    expect(paging.parse({ limit: 500 }).limit).toBe(100);
  });

  it.each([{ limit: 0 }, { offset: -1 }, { offset: 10_001 }])('refuses %j', (input) => {
    expect(paging.safeParse(input).success).toBe(false);
  });
});
