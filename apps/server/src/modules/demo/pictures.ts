import { availableParallelism } from 'node:os';
import sharp from 'sharp';
import type { Context } from '../../platform/context';
import { storePhoto } from '../photo';

/** One size serves cards and the gallery, since converting takes most of the fill's time. */
const WIDTH = 600;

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
