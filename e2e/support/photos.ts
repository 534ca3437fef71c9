import sharp from 'sharp';

const EXIF_TURN_CLOCKWISE = 6;

/**
 * A portrait as a phone stores it: lying on its side, with a tag that says how to turn it, and
 * with the place where it was taken. Upright, it is red above and blue below.
 */
export async function sidewaysPhoto() {
  const half = { width: 800, height: 1200, channels: 3, background: 'red' } as const;
  const buffer = await sharp({ create: half })
    .extend({ right: half.width, background: 'blue' })
    .withMetadata({ orientation: EXIF_TURN_CLOCKWISE })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '10/1 46/1 0/1' } })
    .jpeg()
    .toBuffer();
  return { name: 'IMG_2031.JPG', mimeType: 'image/jpeg', buffer };
}

/** A picture's shape, its metadata, and the main colour of its upper and lower half. */
export async function inspectPhoto(content: Buffer) {
  const { width, height, exif } = await sharp(content).metadata();
  const pixels = await sharp(content).resize(1, 2, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const colourAt = (start: number) =>
    pixels.readUInt8(start) > pixels.readUInt8(start + 2) ? 'red' : 'blue';
  return {
    isPortrait: height > width,
    hasExif: exif !== undefined,
    top: colourAt(0),
    bottom: colourAt(3),
  };
}

/** The same portrait as large as a camera makes it. Padding gives it the weight. */
export async function heavyPhoto() {
  const { buffer, ...file } = await sidewaysPhoto();
  const large = await sharp(buffer).resize(2800).keepMetadata().jpeg().toBuffer();
  return { ...file, buffer: Buffer.concat([large, Buffer.alloc(2 * 1024 * 1024)]) };
}
