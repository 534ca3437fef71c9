import sharp from 'sharp';

const MARGIN = 24;

/** How far down a picture reaches before only its last colour remains. */
async function usedHeight(png: Buffer): Promise<number> {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const rowBytes = info.width * info.channels;
  const blank = Buffer.alloc(rowBytes, data.subarray(-info.channels));

  let rows = info.height;
  while (rows > 0 && blank.equals(data.subarray((rows - 1) * rowBytes, rows * rowBytes))) rows -= 1;
  return rows;
}

/** Cuts the empty window away below a small story. */
export async function cropBelow(png: Buffer): Promise<Buffer> {
  const { width, height } = await sharp(png).metadata();
  const kept = (await usedHeight(png)) + MARGIN;
  if (kept >= height) return png;
  return sharp(png).extract({ left: 0, top: 0, width, height: kept }).png().toBuffer();
}
