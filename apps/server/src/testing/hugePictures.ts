import { constants, crc32, deflateSync } from 'node:zlib';
import { picture } from './pictures';

const BLOCK = Buffer.alloc(2 ** 20);

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** So many zeros or a few more, deflated without ever being held. */
function deflatedZeros(bytes: number): Buffer {
  const blocks = Math.ceil(bytes / BLOCK.length);
  const block = deflateSync(BLOCK, { finishFlush: constants.Z_FULL_FLUSH });
  const checksum = Buffer.alloc(4, '00000001', 'hex');
  checksum.writeUInt16BE((blocks * BLOCK.length) % 65521);
  const others = Array<Buffer>(blocks - 1).fill(block.subarray(2));
  return Buffer.concat([block, ...others, Buffer.from('0300', 'hex'), checksum]);
}

/** A whole, black PNG at eight bytes a pixel. */
export function blackPng(width: number, height: number, isInterlaced = false): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 16, 6, 0, 0, Number(isInterlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflatedZeros((width * 8 + 2) * height)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A small JPEG whose header claims this size. */
export async function claimingJpeg(side: number, progressive: boolean): Promise<Buffer> {
  const jpeg = await picture().jpeg({ progressive }).toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, progressive ? 0xc2 : 0xc0]));
  for (const offset of [5, 7]) jpeg.writeUInt16BE(side, frame + offset);
  return jpeg;
}

/** A GIF of one pixel, whose screen and frame claim this size. */
export function claimingGif(side: number): Buffer {
  const size = Buffer.from(Uint16Array.of(side, side).buffer).toString('hex');
  return Buffer.from(`474946383961${size}800000000000ffffff2c00000000${size}0002024401003b`, 'hex');
}
