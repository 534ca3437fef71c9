import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { samplePhoto } from '@chophien/domain/samples';
import sharp, { type Sharp } from 'sharp';
import { convertPhoto } from '../../apps/server/src/modules/photo/convert';
import {
  hashKeysOf,
  hashPicture,
  isSamePicture,
  PLAIN_HASH,
} from '../../apps/server/src/modules/photo/perceptualHash';
import { printTable } from '../support/table';

const DRAWING_COUNT = 5;

type Alteration = (picture: Sharp, width: number, height: number) => Sharp;

const trim =
  (share: number): Alteration =>
  (picture, width, height) => {
    const [left, top] = [Math.round(width * share), Math.round(height * share)];
    return picture.extract({ left, top, width: width - 2 * left, height: height - 2 * top }).jpeg();
  };

const ALTERATIONS: Record<string, Alteration> = {
  'JPEG at quality 30': (picture) => picture.jpeg({ quality: 30 }),
  'Half the size': (picture, width) => picture.resize(Math.round(width / 2)).jpeg(),
  '200 px wide, quality 50': (picture) => picture.resize(200).jpeg({ quality: 50 }),
  'Twice the size': (picture, width) => picture.resize(width * 2).jpeg(),
  'Stretched to a square': (picture) => picture.resize(500, 500, { fit: 'fill' }).jpeg(),
  '15% brighter': (picture) => picture.modulate({ brightness: 1.15 }).jpeg(),
  Grey: (picture) => picture.greyscale().jpeg(),
  '1% cut from each edge': trim(0.01),
  '5% cut from each edge': trim(0.05),
  Mirrored: (picture) => picture.flop().jpeg(),
};

/** As the server does: of the smallest file that it makes of an upload. */
async function hashUpload(content: Buffer): Promise<string> {
  const [smallest] = (await convertPhoto(content)).files;
  return smallest ? hashPicture(smallest.content) : PLAIN_HASH;
}

const isFound = (a: string, b: string) =>
  hashKeysOf(a).some((key) => hashKeysOf(b).includes(key)) && isSamePicture(a, b);

async function loadPictures(folder: string | undefined): Promise<Buffer[]> {
  if (folder) {
    const names = (await readdir(folder)).filter((name) => /\.(jpe?g|png)$/i.test(name));
    return Promise.all(names.map((name) => readFile(join(folder, name))));
  }
  const drawings = Array.from({ length: DRAWING_COUNT }, async (_, index) => {
    const svg = await (await fetch(samplePhoto(index).url)).arrayBuffer();
    return sharp(svg).resize(800).png().toBuffer();
  });
  return Promise.all(drawings);
}

/** Without a folder of photographs, it takes the sample drawings. */
export async function benchHashes(folder: string | undefined): Promise<void> {
  const pictures = [];
  for (const content of await loadPictures(folder)) {
    pictures.push({ content, hash: await hashUpload(content) });
  }

  const rows: string[][] = [];
  const tally = { pairs: 0, confused: 0 };
  for (const [name, alter] of Object.entries(ALTERATIONS)) {
    let found = 0;
    for (const picture of pictures) {
      const { width, height } = await sharp(picture.content).metadata();
      const copy = await hashUpload(await alter(sharp(picture.content), width, height).toBuffer());
      const others = pictures.filter((other) => other !== picture);
      if (isFound(picture.hash, copy)) found += 1;
      tally.pairs += others.length;
      tally.confused += others.filter((other) => isFound(other.hash, copy)).length;
    }
    rows.push([name, `${found} of ${pictures.length}`]);
  }

  const plain = pictures.filter(({ hash }) => hash === PLAIN_HASH).length;
  printTable(['Copy', 'Recognised'], rows);
  console.log(
    `Too plain to hash: ${plain}. Taken for another picture: ${tally.confused} of ${tally.pairs} pairs.`,
  );
}
