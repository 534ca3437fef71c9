/** A little more than the server keeps, so that its own scaling still has detail to work from. */
const MAX_WIDTH = 1600;
const MAX_HEIGHT = 4096;
const QUALITY = 0.85;

/** Below this, encoding again would lose quality and save no time. */
const SMALL_BYTES = 300 * 1024;

async function redraw(file: File): Promise<Blob> {
  // Decoding turns the photo upright.
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, MAX_WIDTH / bitmap.width, MAX_HEIGHT / bitmap.height);
  const canvas = new OffscreenCanvas(
    Math.round(bitmap.width * scale),
    Math.round(bitmap.height * scale),
  );
  const pen = canvas.getContext('2d');
  if (!pen) return file;

  // A JPEG has no transparency, and would make it black without a white backing.
  const paper = pen.createImageData(canvas.width, canvas.height);
  paper.data.fill(0xff);
  pen.putImageData(paper, 0, 0);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
}

/** The photo to send. One that the browser cannot read goes as it is, for the server to judge. */
export async function shrinkPhoto(file: File): Promise<File> {
  if (file.size < SMALL_BYTES) return file;
  const shrunk = await redraw(file).catch(() => file);
  return shrunk.size < file.size
    ? new File([shrunk], file.name.replace(/\.\w+$/, '.jpg'), { type: shrunk.type })
    : file;
}
