import sharp from 'sharp';

const SIDE = 32;
const FREQUENCIES = 12;
const KEY_DIGITS = 6;
const KEY_BITS = KEY_DIGITS * 4;
const KEY_COUNT = FREQUENCIES ** 2 / KEY_BITS;

/** Of 144 bits. Unrelated pictures differ in about half. */
const MOST_DIFFERING_BITS = 22;

/** Below this middle strength of its frequencies, a picture's bits are mostly noise. */
const LEAST_DETAIL = 40;

/** The hash of a picture that is too plain to be told from others. It matches nothing. */
export const PLAIN_HASH = '';

const WAVES = Array.from({ length: FREQUENCIES }, (_, frequency) =>
  Array.from({ length: SIDE }, (_, at) =>
    Math.cos(((at + 0.5) * (frequency + 1) * Math.PI) / SIDE),
  ),
);

function transform(values: ArrayLike<number>): number[] {
  return WAVES.map((wave) => wave.reduce((sum, weight, at) => sum + weight * (values[at] ?? 0), 0));
}

/** The signs of a grey thumbnail's low frequencies, in hex. Hashes are stored, so this must not change. */
export async function hashPicture(content: Uint8Array): Promise<string> {
  const pixels = await sharp(content)
    .flatten({ background: 'white' })
    .greyscale()
    .resize(SIDE, SIDE, { fit: 'fill', fastShrinkOnLoad: false })
    .raw()
    .toBuffer();

  const rows = Array.from({ length: SIDE }, (_, y) => transform(pixels.subarray(y * SIDE)));
  const strengths = WAVES.flatMap((_, x) => transform(rows.map((row) => row[x] ?? 0)));
  const detail = strengths.map(Math.abs).sort((a, b) => a - b)[strengths.length / 2] ?? 0;
  if (detail < LEAST_DETAIL) return PLAIN_HASH;

  const bits = strengths.map((strength) => (strength > 0 ? '1' : '0')).join('');
  return BigInt(`0b${bits}`)
    .toString(16)
    .padStart(KEY_COUNT * KEY_DIGITS, '0');
}

/** The hash in parts, as integers from 0 up. A copy very likely keeps one of them intact. */
export function hashKeysOf(hash: string): number[] {
  if (hash === PLAIN_HASH) return [];
  return Array.from({ length: KEY_COUNT }, (_, part) => {
    const digits = hash.slice(part * KEY_DIGITS, (part + 1) * KEY_DIGITS);
    return (part << KEY_BITS) | Number.parseInt(digits, 16);
  });
}

export function isSamePicture(a: string, b: string): boolean {
  if (a === PLAIN_HASH || b === PLAIN_HASH) return false;
  const differing = (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll('0', '');
  return differing.length <= MOST_DIFFERING_BITS;
}
