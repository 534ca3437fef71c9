import { isNotNull } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { startTestServer } from '../../testing';
import { hasUsers, users } from '../account';
import { checkBooks } from '../books';
import { listings } from '../listing';
import { fillDemo } from '.';
import { DEMO_LOGINS } from './logins';

const server = await startTestServer();
const { context } = server;
const COUNT = 12;

test('a filled demo can be browsed, its logins work, and its books balance', async () => {
  const onProgress = vi.fn();
  expect(await fillDemo(context, onProgress, COUNT)).toBe(true);
  const [done, total] = onProgress.mock.lastCall;
  expect(done).toBe(total);

  const found = await server.ok('searchListings');
  expect(found.total).toBe(COUNT - 1);

  const photo = await server.request(found.items.find(({ cover }) => cover).cover.url);
  const { format, width, height } = await sharp(await photo.arrayBuffer()).metadata();
  expect([format, width / height]).toEqual(['webp', 4 / 3]);

  const [regular, newcomer] = await Promise.all(
    DEMO_LOGINS.map((login) => server.ok('logIn', login)),
  );
  const { quotas } = await server.ok('getPostingStart', {}, regular);
  expect(quotas.some(({ used }) => used > 0)).toBe(true);
  expect((await server.ok('getFavorites', {}, regular)).total).toBeGreaterThan(0);
  expect((await server.ok('getFavorites', {}, newcomer)).total).toBe(0);
  expect(await context.db().$count(users, isNotNull(users.password_hash))).toBe(DEMO_LOGINS.length);

  const books = await checkBooks(context);
  expect(books.problems).toEqual([]);
  expect(books.transfers).toBeGreaterThan(0);
});

test('a database that has a user is left alone', async () => {
  await server.signUp();
  expect(await fillDemo(context, () => {}, COUNT)).toBe(false);
  expect(await context.db().$count(listings)).toBe(0);
});

test('an interrupted fill leaves no rows, and is done again', async () => {
  const interrupt = () => {
    throw new Error('Interrupted');
  };
  await expect(fillDemo(context, interrupt, 3)).rejects.toThrow('Interrupted');
  expect(await hasUsers(context)).toBe(false);

  await fillDemo(context, () => {}, 3);
  expect(await context.db().$count(listings)).toBe(3);
});
