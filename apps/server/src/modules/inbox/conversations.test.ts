import { randomUUID } from 'node:crypto';
import { DAY_MS, MESSAGES, MINUTE_MS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { spend } from '../../platform/rateLimit/rateLimit';
import { startTestServer } from '../../testing';
import { listings } from '../listing';
import { CONVERSATIONS_PER_USER, MESSAGES_PER_USER } from './limits';
import { chatOn } from './testChat';
import { countUnreadMessages } from './unread';

const server = await startTestServer();
const { start, about, send, thread, inbox } = chatOn(server);

const unreadOf = (user) => countUnreadMessages(server.context, user.id);
const textsOf = ({ messages }) => messages.map(({ text }) => text);
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

test('a buyer has one conversation about a listing, which the seller sees from its first message', async () => {
  const { seller, buyer } = await start();
  const [classified_id, imported] = await server.publish({ user_id: seller.id }, {});
  const opened = await times(5, () => server.ok('openConversation', { classified_id }, buyer));
  const [{ id }] = opened;
  expect(opened).toEqual(Array(5).fill({ id }));

  expect(await inbox(seller)).toEqual([]);
  expect((await send(seller, id, 'Chào bạn')).status).toBe(404);
  await send(buyer, id, '<b>Xe còn không?</b>');
  expect(await inbox(seller)).toMatchObject([
    { id, partner: { name: 'Trần Thu Hà' }, last_message: { text: '<b>Xe còn không?</b>' } },
  ]);

  const refusal = async (listing, user) =>
    (await server.call('openConversation', { classified_id: listing }, user)).body.code;
  expect(await refusal(classified_id, seller)).toBe('own_listing');
  expect(await refusal(imported, buyer)).toBe('no_seller');
});

test('racing messages are each stored once, numbered without a gap, and paged', async () => {
  const { seller, buyer, id } = await start();
  const client_id = randomUUID();
  const repeats = await times(4, () => send(buyer, id, 'Một lần', client_id));
  expect(repeats.map(({ body }) => body.number)).toEqual([1, 1, 1, 1]);
  await times(6, (n) => send(n % 2 ? buyer : seller, id, `Tin ${n}`));

  const numbers = async (page) => {
    const { messages, has_older } = await thread(seller, id, page);
    return [messages.map(({ number }) => number), has_older];
  };
  expect(await numbers({ limit: 4 })).toEqual([[4, 5, 6, 7], true]);
  expect(await numbers({ limit: 3, before: 4 })).toEqual([[1, 2, 3], false]);
  expect([await unreadOf(seller), await unreadOf(buyer)]).toEqual([4, 3]);
});

test('reading marks what was shown, never moves back, and tells the writer', async () => {
  const { seller, buyer, id } = await start();
  const other = await about(seller, buyer);
  for (const text of ['a', 'b', 'c']) await send(buyer, id, text);
  server.advance(1);
  await send(buyer, other.id, 'd');

  for (const up_to of [2, 1]) await server.ok('markConversationRead', { id, up_to }, seller);
  expect(await inbox(seller)).toMatchObject([
    { id: other.id, unread: 1 },
    { id, unread: 1 },
  ]);
  expect(await inbox(buyer)).toMatchObject([{ seen_up_to: 0 }, { seen_up_to: 2 }]);

  await server.ok('markInboxRead', {}, seller);
  expect(await unreadOf(seller)).toBe(0);
  expect(await inbox(buyer)).toMatchObject([{ seen_up_to: 1 }, { seen_up_to: 3 }]);
});

test('deleting is for one side, and a new message does not bring the history back', async () => {
  const { seller, buyer, id } = await start();
  const other = await about(seller, buyer);
  for (const each of [id, other.id]) await send(buyer, each, 'Cũ');

  await server.ok('deleteConversations', { ids: [id, other.id] }, seller);
  expect([await inbox(seller), await unreadOf(seller)]).toEqual([[], 0]);
  expect(await inbox(buyer)).toMatchObject([{ seen_up_to: 0 }, { seen_up_to: 0 }]);

  await send(buyer, id, 'Mới');
  expect(await inbox(seller)).toMatchObject([{ id, unread: 1 }]);
  expect(await thread(seller, id)).toMatchObject({ messages: [{ text: 'Mới' }], has_older: false });
  expect(textsOf(await thread(buyer, id))).toEqual(['Cũ', 'Mới']);
});

test('an expired listing takes no first message, but a conversation under way goes on', async () => {
  const { seller, buyer, id, classified_id } = await start();
  const empty = await about(seller, buyer);
  await send(buyer, id, 'Xe còn không?');
  server.advance(29 * DAY_MS);
  for (const user of [seller, buyer]) await inbox(user);
  server.advance(DAY_MS);

  const guest = { classified_id, name: 'Ngân', contact: '0912345678', text: 'Chào' };
  for (const { body } of [
    await server.call('openConversation', { classified_id }, buyer),
    await server.call('sendGuestMessage', guest),
    await send(buyer, empty.id, 'Chào'),
  ]) {
    expect(body.message).toBe(MESSAGES.expiredListing);
  }

  const hide = server.context.db().update(listings).set({ state: 'hidden' });
  await hide.where(eq(listings.id, classified_id));
  expect((await send(seller, id, 'Bán rồi bạn')).status).toBe(200);
  expect(await inbox(buyer)).toMatchObject([{ listing: null, listing_title: 'Tin mẫu' }]);
});

test('only the reader is warned, and not of this site’s links', async () => {
  const { seller, buyer, id } = await start();
  for (const text of ['Cọc trước ở bit.ly/x', 'http://localhost:3000/tin/1']) {
    await send(buyer, id, text);
  }
  const warnings = async (user) => (await thread(user, id)).messages.map((each) => each.warnings);
  expect(await warnings(seller)).toEqual([['deposit', 'link'], []]);
  expect(await warnings(buyer)).toEqual([[], []]);
});

test('length and rate are limited, but a repeat is still answered', async () => {
  const { seller, buyer, id, classified_id } = await start();
  expect((await send(buyer, id, ' \n ')).body.fields.text).toBe('Bạn chưa nhập tin nhắn.');
  expect((await send(buyer, id, 'a'.repeat(2001))).body.fields.text).toContain('2.000');

  const client_id = randomUUID();
  await send(buyer, id, 'Đầu', client_id);
  for (const limit of [MESSAGES_PER_USER, CONVERSATIONS_PER_USER]) {
    await times(limit.max - 1, () => spend(server.context, limit, buyer.id));
  }
  expect((await send(buyer, id, 'Nữa')).status).toBe(429);
  expect((await send(buyer, id, 'Đầu', client_id)).status).toBe(200);
  await expect(about(seller, buyer)).rejects.toThrow('429');
  expect(await server.ok('openConversation', { classified_id }, buyer)).toEqual({ id });

  server.advance(2 * MINUTE_MS);
  expect((await send(buyer, id, 'Nữa')).body.number).toBe(2);
});
