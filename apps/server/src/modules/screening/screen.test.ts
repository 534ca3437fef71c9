import { DAY_MS } from '@chophien/domain';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { picture, startTestServer } from '../../testing';
import { blottedPicture, sellersOn } from '../../testing/sellers';
import { storePhoto } from '../photo';
import { printOlderListings } from './catchUp';
import { screenings } from './tables';

const server = await startTestServer();
const { context } = server;
const { person, post, edit } = sellersOn(server);

const body = `Xe nữ đi làm gần nhà, bảo dưỡng đều ở hãng, còn đủ hai chìa khóa và sổ bảo hành.
Máy chưa bung, dàn áo nguyên bản, sang tên ngay trong ngày.`;

const flagsOf = async ({ id }) =>
  (await context.db().select().from(screenings)).find((row) => row.listing_id === id).flags;

async function upload(user, content) {
  server.advance(1000);
  return (await storePhoto(context, user.id, await content)).id;
}

describe('text', () => {
  test('a reworded copy waits, and names the original', async () => {
    const original = await post(await person(), { body });
    const copy = await post(await person(), { body: `${body.toUpperCase()} Gọi ngay.` });

    expect([original.state, copy.state]).toEqual(['active', 'waiting']);
    expect(await flagsOf(copy)).toMatchObject([
      { kind: 'duplicate_text', listing_id: original.id },
    ]);
    expect((await edit(original, { body: `${body} Có bớt.` })).state).toBe('active');
  });

  test('a seller’s repeat waits, but not another product under the same terms', async () => {
    const seller = await person();
    await post(seller, { body });
    const other = { body, title: 'Xe khác', price: 31_000_000, attributes: { vehicle_year: 2020 } };

    expect((await post(seller, other)).state).toBe('active');
    expect((await post(seller, { body })).state).toBe('waiting');
  });

  test('an edit into a copy waits', async () => {
    const older = await post(await person());
    await post(await person(), { body });
    expect((await edit(older, { body })).state).toBe('waiting');
  });

  test('an expired listing may be posted anew', async () => {
    const seller = await person();
    await post(seller, { body });
    server.advance(31 * DAY_MS);
    expect((await post(seller, { body })).state).toBe('active');
  });
});

describe('photos', () => {
  test('a shrunk copy waits, while its first user may go on using the picture', async () => {
    const [owner, thief] = [await person(), await person()];
    const content = await blottedPicture(1);
    const first = await upload(owner, content);
    const original = await post(owner, { photo_ids: [first] });

    const stolen = await upload(thief, sharp(content).resize(240).jpeg({ quality: 50 }).toBuffer());
    const copy = await post(thief, { photo_ids: [await upload(thief, blottedPicture(2)), stolen] });
    expect(await flagsOf(copy)).toEqual([
      { kind: 'reused_photo', photo_id: stolen, listing_id: original.id, other_photo_id: first },
    ]);

    expect((await post(owner, { photo_ids: [await upload(owner, content)] })).state).toBe('active');
  });

  test.each([
    ['blank', () => picture(200, 150)],
    ['two-coloured', () => picture(100, 150).extend({ right: 100, background: 'red' })],
  ])('%s pictures match nothing', async (_, draw) => {
    for (const seller of [await person(), await person()]) {
      const photo_ids = [await upload(seller, draw().jpeg().toBuffer())];
      expect((await post(seller, { photo_ids })).state).toBe('active');
    }
  });
});

test('the job lets posts be compared with listings that were never screened', async () => {
  const [owner, thief] = [await person(), await person()];
  const photo_ids = [await upload(owner, blottedPicture(3))];
  await server.publish({}, {});
  await printOlderListings.run(context);
  const [id] = await server.publish({ user_id: owner.id, body, photo_ids });
  for (let run = 0; run < 2; run += 1) await printOlderListings.run(context);

  const copy = await post(thief, { body, photo_ids: [await upload(thief, blottedPicture(3))] });
  expect(await flagsOf(copy)).toMatchObject([
    { kind: 'duplicate_text', listing_id: id },
    { kind: 'reused_photo', listing_id: id },
  ]);
});

test('an absurd price waits until the seller corrects it', async () => {
  const row = await post(await person(), { price: 25_000 });
  expect(await flagsOf(row)).toMatchObject([{ kind: 'absurd_price', side: 'low' }]);
  expect((await edit(row, { price: 25_000_000 })).state).toBe('active');
});
