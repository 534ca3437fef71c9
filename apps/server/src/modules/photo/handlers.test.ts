import { PHOTO, PHOTO_MESSAGES } from '@chophien/domain';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { jpegFile, picture, startTestServer } from '../../testing';
import { blackPng, claimingGif, claimingJpeg } from '../../testing/hugePictures';
import { storePhoto } from './photos';

const server = await startTestServer();

async function upload(content, name = 'anh.jpg') {
  return server.call(
    'uploadPhoto',
    { file: new File([await content], name) },
    await server.signUp(),
  );
}

const download = async (url) => Buffer.from(await (await server.request(url)).arrayBuffer());

test('a sideways phone photo comes out upright, without its metadata', async () => {
  const redLeftHalf = { create: { width: 400, height: 600, channels: 3, background: 'red' } };
  const original = await picture(800, 600)
    .composite([{ input: redLeftHalf, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'TellTale' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '10/1 46/1 37/1' },
    })
    .jpeg()
    .toBuffer();
  expect(original.includes('TellTale')).toBe(true);

  const { body } = await upload(original, 'IMG_0001.JPG');
  expect(body).toMatchObject({ width: 600, height: 800 });

  for (const source of body.srcset.split(', ')) {
    const stored = await download(source.split(' ')[0]);
    const { format, exif, xmp, orientation, width } = await sharp(stored).metadata();
    expect({ format, exif, xmp, orientation }).toEqual({ format: 'webp' });

    // Turned clockwise, the left half is on top.
    const topRight = { left: width - 5, top: 5, width: 1, height: 1 };
    const [red, , blue] = await sharp(stored).extract(topRight).raw().toBuffer();
    expect(red - blue).toBeGreaterThan(200);
  }
});

test.each([
  [4000, 3000, ['320w', '640w', '1280w'], 1280],
  [640, 480, ['320w', '640w'], 640],
  [100, 80, [], 100],
  [2000, 1, ['320w', '640w', '1280w'], 1280],
  [200, 20_000, [], 41],
])('%i × %i gives the sizes %j, never enlarged', async (width, height, sizes, largest) => {
  const { body } = await upload(picture(width, height).jpeg().toBuffer());
  expect(body.srcset.match(/\d+w(?=,|$)/g) ?? []).toEqual(sizes);
  expect(body.width).toBe(largest);
  expect(await sharp(await download(body.url)).metadata()).toMatchObject({
    width: largest,
    height: body.height,
  });
});

test.each([
  ['a PNG with transparency', () => picture().ensureAlpha(0.5).png(), 'a.png'],
  ['a 16-bit PNG', () => picture().toColourspace('rgb16').png(), 'a.png'],
  ['a GIF', () => picture().gif(), 'a.gif'],
  ['a grey JPEG', () => picture().toColourspace('b-w').jpeg(), 'a.jpeg'],
  ['a CMYK JPEG', () => picture().toColourspace('cmyk').jpeg(), 'a.jpg'],
  ['a PNG that is named as a JPEG', () => picture().png(), 'ảnh xe.jpg'],
])('%s is taken', async (_, make, name) => {
  expect((await upload(make().toBuffer(), name)).body).toMatchObject({ width: 800, height: 600 });
});

test.each([
  ['text', () => 'xin chào'],
  ['nothing', () => ''],
  ['SVG', () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
  ['WebP', () => picture().webp().toBuffer()],
  ['half a JPEG', async () => (await picture().jpeg().toBuffer()).subarray(0, 1500)],
])('a .jpg that holds %s is refused', async (_, make) => {
  const { status, body } = await upload(make());
  expect([status, body.message]).toEqual([400, PHOTO_MESSAGES.unreadable]);
});

test('a wrong name or a missing file is refused with its cause', async () => {
  expect((await upload(await jpegFile(), 'anh.pdf')).body.message).toBe(PHOTO_MESSAGES.wrongType);
  expect((await server.call('uploadPhoto', {}, await server.signUp())).body.fields).toEqual({
    file: 'Bạn chưa chọn ảnh.',
  });
});

test('a photo must be under 10 MiB', async () => {
  const jpeg = await picture().jpeg().toBuffer();
  expect((await upload(Buffer.concat([jpeg], PHOTO.maxBytes - 1))).status).toBe(200);

  const { status, body } = await upload(Buffer.concat([jpeg], PHOTO.maxBytes));
  expect([status, body.message]).toEqual([413, PHOTO_MESSAGES.tooLarge]);
});

test.each([
  ['JPEG', 'tooManyPixels', () => claimingJpeg(11_000, false)],
  ['progressive JPEG', 'tooManyWholePixels', () => claimingJpeg(5001, true)],
  ['GIF', 'tooManyWholePixels', () => claimingGif(5001)],
  ['interlaced PNG', 'tooManyWholePixels', () => blackPng(5001, 5001, true)],
  ['PNG', 'tooLong', () => blackPng(30_001, 1)],
])('a huge %s is refused from its header as %s', async (_, cause, make) => {
  expect((await upload(await make())).body.message).toBe(PHOTO_MESSAGES[cause]);
});

test('photos are served as immutable, and unknown ones are 404', async () => {
  const { body } = await upload(await jpegFile());
  const { headers } = await server.request(body.url);
  expect(headers.get('Content-Type')).toBe('image/webp');
  expect(headers.get('Cache-Control')).toContain('immutable');

  for (const url of [body.url.replace('-800.webp', '-801.webp'), '/media/photos/..%2Flock']) {
    expect((await server.request(url)).status).toBe(404);
  }
});

test('a caller can ask for one width, and the settings can move the address', async () => {
  const { id } = await server.signUp();
  const settings = { ...server.context.settings, mediaBase: 'https://cdn.example/media' };
  const jpeg = await picture().jpeg().toBuffer();
  expect(
    await storePhoto({ ...server.context, settings }, id, jpeg, { widths: [400] }),
  ).toMatchObject({
    url: expect.stringMatching(/^https:\/\/cdn.example\/media\/photos\/.*-400.webp$/),
    srcset: '',
    height: 300,
  });
});
