import { availableParallelism } from 'node:os';
import sharp from 'sharp';
import type { Context } from '../../platform/context';
import { photoKey, storePhoto } from '../photo';

/** One size serves cards and the gallery, since converting takes most of the fill's time. */
const WIDTH = 600;
const COPY_WIDTH = 480;

export type Progress = (done: number, total: number) => void;

/** Stores each drawing once, as its owner's photo. Answers photo ids by drawing. */
export async function storePictures(
  context: Context,
  owners: Map<string, number>,
  onProgress: Progress,
): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  const waiting = [...owners];

  async function work(): Promise<void> {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [svg, userId] = next;
      const png = await sharp(Buffer.from(svg))
        .resize(WIDTH)
        .removeAlpha()
        .png({ compressionLevel: 0 })
        .toBuffer();
      const photo = await storePhoto(context, userId, png, { widths: [WIDTH] });
      ids.set(svg, photo.id);
      onProgress(ids.size, owners.size);
    }
  }

  // After a failure the others stop, and are waited for: none may outlive the transaction.
  const workers = Array.from({ length: availableParallelism() + 1 }, work);
  await Promise.all(workers).finally(() => {
    waiting.length = 0;
    return Promise.allSettled(workers);
  });
  return ids;
}

/** One of those pictures, as someone who saved it from the site would upload it again. */
export async function copyPicture(context: Context, id: string, userId: number): Promise<string> {
  const stored = await context.storage.get(photoKey(id, WIDTH));
  if (!stored) throw new Error('The demo refers to a picture that it did not store');
  const jpeg = await sharp(stored).resize(COPY_WIDTH).jpeg().toBuffer();
  return (await storePhoto(context, userId, jpeg, { widths: [COPY_WIDTH] })).id;
}
