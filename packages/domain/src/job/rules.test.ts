import { describe, expect, it } from 'vitest';
import { birthYearChoices } from './rules';

describe('birthYearChoices', () => {
  it('runs from 18 to 60 years ago, youngest first', () => {
    const years = birthYearChoices(2026);
    expect([years[0], years.at(-1), years.length]).toEqual([2008, 1966, 43]);
  });
});
