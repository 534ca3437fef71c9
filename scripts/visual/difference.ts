import sharp from 'sharp';

const CHANNELS = 4;
const MARK = [255, 0, 170, 255];
const FADE = 0.25;
const WHITE = 255;

async function pixelsOn(png: Buffer, width: number, height: number): Promise<Buffer> {
  const size = await sharp(png).metadata();
  return sharp(png)
    .ensureAlpha()
    .extend({ right: width - size.width, bottom: height - size.height, background: '#0000' })
    .raw()
    .toBuffer();
}

/**
 * Marks every pixel that differs, on a faded copy. There is no tolerance: both pictures come from
 * one browser, and a tolerance would hide a change between two pale colours.
 */
export async function difference(before: Buffer, after: Buffer) {
  if (before.equals(after)) return undefined;

  const sizes = await Promise.all([before, after].map((png) => sharp(png).metadata()));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const old = await pixelsOn(before, width, height);
  const now = await pixelsOn(after, width, height);

  const marked = now.map((value) => WHITE - (WHITE - value) * FADE);
  let pixels = 0;
  for (let at = 0; at < now.length; at += CHANNELS) {
    if (old.readUInt32LE(at) === now.readUInt32LE(at)) continue;
    marked.set(MARK, at);
    pixels += 1;
  }
  if (pixels === 0) return undefined;

  const raw = { width, height, channels: CHANNELS } as const;
  return { pixels, picture: await sharp(marked, { raw }).png().toBuffer() };
}
