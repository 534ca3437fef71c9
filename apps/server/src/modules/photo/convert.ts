import { PHOTO, PHOTO_MESSAGES } from '@chophien/domain';
import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';
import { brokenRule } from '../../platform/http/apiError';

/** A thumbnail, a card and the gallery. */
const PHOTO_WIDTHS = [320, 640, 1280];

/** Bounds a long screenshot, which WebP could not hold past 16,383 pixels. */
const MAX_HEIGHT = 4096;
const QUALITY = 78;

/** More than the web app sends, which shrinks a photo first. */
const LARGE_PIXELS = 5_000_000;

// Each picture is decoded once, and the cache would keep it in memory afterwards.
sharp.cache(false);

/** JPEG, PNG and GIF. Judged before decoding, so no other decoder (SVG above all) sees an upload. */
const SIGNATURES = ['ffd8ff', '89504e470d0a1a0a', '474946383761', '474946383961'];

export const badPhoto = (message: string) => brokenRule('photo_invalid', message, 'file');

function refuseUnreadable(): never {
  throw badPhoto(PHOTO_MESSAGES.unreadable);
}

/** Answers the number of pixels. */
async function checkContent(content: Buffer): Promise<number> {
  const start = content.toString('hex', 0, 8);
  if (!SIGNATURES.some((signature) => start.startsWith(signature))) refuseUnreadable();

  const header = sharp(content, { limitInputPixels: false });
  const { width, height, format, isProgressive } = await header.metadata().catch(refuseUnreadable);
  if (width * height > PHOTO.maxPixels) throw badPhoto(PHOTO_MESSAGES.tooManyPixels);
  if ((format === 'gif' || isProgressive) && width * height > PHOTO.maxWholePixels) {
    throw badPhoto(PHOTO_MESSAGES.tooManyWholePixels);
  }
  if (Math.max(width, height) > PHOTO.maxSide) throw badPhoto(PHOTO_MESSAGES.tooLong);
  return width * height;
}

const oneAtATime = pLimit(1);

/** Decodes a picture that passes the checks. Large ones take turns, which bounds the memory. */
async function decode<Result>(content: Buffer, work: (picture: Sharp) => Promise<Result>) {
  const pixels = await checkContent(content);
  // Phones write JPEGs with harmless warnings, so only errors count as damage.
  const picture = sharp(content, { limitInputPixels: PHOTO.maxPixels, failOn: 'error' });
  const run = () => work(picture.autoOrient()).catch(refuseUnreadable);
  return pixels > LARGE_PIXELS ? oneAtATime(run) : run();
}

/** Upright WebP without metadata, smallest first, never enlarged. A GIF keeps its first frame. */
export async function convertPhoto(content: Buffer, widths: readonly number[] = PHOTO_WIDTHS) {
  const { data, info } = await decode(content, (picture) =>
    picture
      .resize(Math.max(...widths), MAX_HEIGHT, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true }),
  );

  const { width, height, channels } = info;
  const sizes = [...widths.filter((each) => each < width).sort((a, b) => a - b), width];
  const files = await Promise.all(
    sizes.map(async (size) => ({
      width: size,
      content: await sharp(data, { raw: { width, height, channels } })
        .resize(size)
        .webp({ quality: QUALITY })
        .toBuffer(),
    })),
  );
  return { width, height, files };
}

export interface Converted {
  width: number;
  height: number;
  files: { width: number; content: Buffer }[];
}

/** The middle square, upright and without metadata, at exactly this size. */
export async function convertSquare(content: Buffer, size: number): Promise<Converted> {
  const square = await decode(content, (picture) =>
    picture.resize(size, size, { fit: 'cover' }).webp({ quality: QUALITY }).toBuffer(),
  );
  return { width: size, height: size, files: [{ width: size, content: square }] };
}

/** The whole picture on a white square, so that a wide or transparent logo reads in both themes. */
export async function convertLogo(content: Buffer, size: number): Promise<Converted> {
  const square = await decode(content, (picture) =>
    picture
      .flatten({ background: 'white' })
      .resize(size, size, { fit: 'contain', background: 'white' })
      .webp({ quality: QUALITY })
      .toBuffer(),
  );
  return { width: size, height: size, files: [{ width: size, content: square }] };
}
