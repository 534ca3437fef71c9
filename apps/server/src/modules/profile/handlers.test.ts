import sharp from 'sharp';
import { expect, test } from 'vitest';
import { jpegFile, startTestServer } from '../../testing';

const server = await startTestServer();

test('an edit is cleaned, leaves the rest alone, and others see no contact', async () => {
  const user = await server.signUp();
  await server.ok('updateSelf', { description: '  Bán xe cũ.\r\nGọi trước nhé. ' }, user);
  await server.ok('updateSelf', { phone: '0977000111', user_type_id: 6 }, user);
  await server.ok('changeFullName', { full_name: ' Lê  Mai'.normalize('NFD') }, user);
  expect(
    (await server.call('updateSelf', { description: 'a'.repeat(501) }, user)).body.fields,
  ).toHaveProperty('description');

  expect(await server.ok('getUser', user, await server.signUp())).toEqual({
    id: user.id,
    name: 'Lê Mai',
    description: 'Bán xe cũ.\nGọi trước nhé.',
    avatar_url: null,
    user_type_id: 1,
    joined_at: '2026-03-02T03:00:00.000Z',
  });
  expect((await server.ok('getSelf', {}, user)).phone).toBe(user.phone);
});

test('an avatar is a square of one’s own upload, and the last one’s file goes', async () => {
  const [user, stranger] = [await server.signUp(), await server.signUp()];
  const file = await jpegFile(120, 60);
  const { id: image_id } = await server.ok('uploadAvatar', { file }, user);
  const listingPhoto = await server.ok('uploadPhoto', { file }, user);
  expect((await server.call('setAvatar', { image_id }, stranger)).status).toBe(400);
  expect((await server.call('setAvatar', { image_id: listingPhoto.id }, user)).status).toBe(400);

  const { avatar_url } = await server.ok('setAvatar', { image_id }, user);
  const content = await (await server.request(avatar_url)).arrayBuffer();
  expect(await sharp(content).metadata()).toMatchObject({ width: 256, height: 256 });

  expect((await server.ok('setAvatar', { image_id: null }, user)).avatar_url).toBeNull();
  expect((await server.request(avatar_url)).status).toBe(404);
  expect((await server.request(listingPhoto.url)).status).toBe(200);
});
