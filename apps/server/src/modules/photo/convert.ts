import { PHOTO, PHOTO_MESSAGES } from '@chophien/domain';
import sharp from 'sharp';
import { brokenRule } from '../../platform/http/apiError';

/** A thumbnail, a card and the gallery. */
const PHOTO_WIDTHS = [320, 640, 1280];

/** Bounds a long screenshot, which WebP could not hold past 16,383 pixels. */
const MAX_HEIGHT = 4096;
const QUALITY = 78;

/** JPEG, PNG and GIF. Judged before decoding, so no other decoder (SVG above all) sees an upload. */
const SIGNATURES = ['ffd8ff', '89504e470d0a1a0a', '474946383761', '474946383961'];

export const badPhoto = (message: string) => brokenRule('photo_invalid', message, 'file');

function refuseUnreadable(): never {
  throw badPhoto(PHOTO_MESSAGES.unreadable);
}

async function checkContent(content: Buffer): Promise<void> {
  const start = content.toString('hex', 0, 8);
  if (!SIGNATURES.some((signature) => start.startsWith(signature))) refuseUnreadable();

  const header = sharp(content, { limitInputPixels: false });
  const { width, height } = await header.metadata().catch(refuseUnreadable);
  if (width * height > PHOTO.maxPixels) throw badPhoto(PHOTO_MESSAGES.tooManyPixels);
}

/** Phones write JPEGs with harmless warnings, so only errors count as damage. */
const upright = (content: Buffer) =>
  sharp(content, { limitInputPixels: PHOTO.maxPixels, failOn: 'error' }).autoOrient();

/** Upright WebP without metadata, smallest first, never enlarged. A GIF keeps its first frame. */
export async function convertPhoto(content: Buffer, widths: readonly number[] = PHOTO_WIDTHS) {
  await checkContent(content);

  const { data, info } = await upright(content)
    .resize(Math.max(...widths), MAX_HEIGHT, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refuseUnreadable);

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
  await checkContent(content);
  const square = await upright(content)
    .resize(size, size, { fit: 'cover' })
    .webp({ quality: QUALITY })
    .toBuffer()
    .catch(refuseUnreadable);
  return { width: size, height: size, files: [{ width: size, content: square }] };
}

/** The whole picture on a white square, so that a wide or transparent logo reads in both themes. */
export async function convertLogo(content: Buffer, size: number): Promise<Converted> {
  await checkContent(content);
  const square = await upright(content)
    .flatten({ background: 'white' })
    .resize(size, size, { fit: 'contain', background: 'white' })
    .webp({ quality: QUALITY })
    .toBuffer()
    .catch(refuseUnreadable);
  return { width: size, height: size, files: [{ width: size, content: square }] };
}
