export interface Random {
  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number;
  /** From `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  weighted<T>(items: readonly (readonly [item: T, weight: number])[]): T;
  /** Up to `count` different items, in their own order. */
  some<T>(items: readonly T[], count: number): T[];
}

/** The same seed gives the same choices in every runtime. */
export function createRandom(seed: number): Random {
  let state = seed | 0;

  // SplitMix32, whose neighbouring seeds give unrelated numbers.
  function next(): number {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  return {
    between: (min, max) => min + next() * (max - min),
    int: (min, max) => min + Math.floor(next() * (max - min + 1)),
    chance: (probability) => next() < probability,
    pick: (items) => cycle(items, Math.floor(next() * items.length)),
    weighted(items) {
      let left = next() * items.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [item, weight] of items) {
        left -= weight;
        if (left < 0) return item;
      }
      throw new Error('No item has any weight.');
    },
    some(items, count) {
      let wanted = count;
      return items.filter((_, index) => next() * (items.length - index) < wanted && wanted-- > 0);
    },
  };
}

/** The item at an index that wraps around. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items[Math.abs(index) % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from.');
  return item;
}
