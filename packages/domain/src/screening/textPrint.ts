import { foldWords } from '../text/fold';

/** Strangers write the same few words by chance: "Cần bán gấp, giấy tờ đầy đủ". */
const MIN_WORDS = 20;

/** The share of word pairs that two texts must have in common. */
export const DUPLICATE_SIMILARITY = 0.7;

const BANDS = 12;
const HASHES_PER_BAND = 4;

/** A text as the hashes of its pairs of neighbouring words. Empty when it is too short to judge. */
export type Shingles = ReadonlySet<number>;

/** MurmurHash3's finalizer. Keys are stored, so neither this nor `hashOf` may change. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at += 1) hash = mix(hash + text.charCodeAt(at));
  return hash;
}

export function shinglesOf({ title, body }: { title: string; body: string }): Shingles {
  const words = foldWords(`${title} ${body}`);
  if (words.length < MIN_WORDS) return new Set();
  return new Set(words.slice(1).map((word, before) => hashOf(`${words[before]} ${word}`)));
}

/** Jaccard's index, from 0 to 1. */
export function shingleSimilarity(a: Shingles, b: Shingles): number {
  const shared = [...a].filter((shingle) => b.has(shingle)).length;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

/** MinHash bands, as negative 32-bit integers. Near-duplicates very likely share one, and others do not. */
export function textKeysOf(shingles: Shingles): number[] {
  if (shingles.size === 0) return [];

  return Array.from({ length: BANDS }, (_, band) => {
    let key = band;
    for (let row = 1; row <= HASHES_PER_BAND; row += 1) {
      const seed = mix(band * HASHES_PER_BAND + row);
      let least = Infinity;
      for (const shingle of shingles) least = Math.min(least, mix(shingle ^ seed));
      key = mix(key + least);
    }
    return key | (1 << 31);
  });
}
