import { describe, expect, it } from 'vitest';
import { effectiveState, hasPublicPage, listingStateSchema } from './lifecycle';

describe("a listing's state", () => {
  it('expires at the end of its term, unless it is no longer active', () => {
    expect(effectiveState('active', 100, 99)).toBe('active');
    expect(effectiveState('active', 100, 100)).toBe('expired');
    expect(effectiveState('hidden', 100, 200)).toBe('hidden');
  });

  it('has a public page only while active or expired', () => {
    expect(listingStateSchema.options.filter(hasPublicPage)).toEqual(['active', 'expired']);
  });
});
