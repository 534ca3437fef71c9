import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_ID } from '../text/schemas';
import { listingIdFromSlug, listingUrl } from './address';

describe("a listing's address", () => {
  it('is its title without accents, then its id', () => {
    expect(listingUrl({ id: 42, title: 'Bán đất 60m²!' })).toBe('/tin/ban-dat-60m2-42');
    expect(listingUrl({ id: 42, title: '🔥🔥' })).toBe('/tin/42');
  });

  it.each(['ban-dat', 'ban-dat-0', 'sh150', `xe-${MAX_ID + 1}`])('finds no id in %s', (slug) => {
    expect(listingIdFromSlug(slug)).toBeNull();
  });

  it('leads back to the id, whatever the title', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: MAX_ID }), fc.string(), (id, title) => {
        expect(listingIdFromSlug(listingUrl({ id, title }).replace('/tin/', ''))).toBe(id);
      }),
      { seed: 1 },
    );
  });
});
