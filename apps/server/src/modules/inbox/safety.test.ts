import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { REMIND_AFTER_MS } from './messages';
import { inboxPersonalData } from './personalData';
import { remindOfUnread } from './reminders';
import { conversationReports } from './tables';
import { chatOn } from './testChat';

const server = await startTestServer();
const { context } = server;
const { start, about, send, thread, inbox } = chatOn(server);

const closedFor = async (user, id) => (await thread(user, id)).conversation.closed;
const guestMessage = { name: 'Võ Kim Ngân', contact: '+84 912.345.678', text: 'Gọi em nhé' };

async function remindersOf(user, afterMs = REMIND_AFTER_MS) {
  server.advance(afterMs);
  await remindOfUnread.run(context);
  return (await server.ok('getNotifications', {}, user)).items;
}

test('a block closes all named conversations of the two, until the blocker lifts it', async () => {
  const { seller, buyer, id } = await start();
  await send(buyer, id, 'Chào');
  await server.ok('blockPartner', { id }, seller);
  await server.ok('unblockPartner', { id }, buyer);

  const other = await about(seller, buyer);
  expect((await send(buyer, other.id, 'Chào')).body.code).toBe('conversation_closed');
  expect((await send(seller, id, 'Chào')).body.message).toContain('Bạn đã chặn');
  expect(await closedFor(buyer, id)).toBe('unreachable');
  expect(await remindersOf(seller)).toEqual([]);

  await server.ok('unblockPartner', { id }, seller);
  expect((await send(buyer, other.id, 'Chào')).status).toBe(200);
});

test('no answer, export, notification or block gives an anonymous seller away', async () => {
  const { seller, buyer, id } = await start({ is_anonymous: true });
  const named = await about(seller, buyer);
  await send(buyer, id, 'Chào');
  await send(seller, id, 'Chào bạn');

  const seen = [
    await inbox(buyer),
    await thread(buyer, id),
    await remindersOf(buyer),
    await inboxPersonalData.export(context, buyer.id),
  ];
  for (const answer of seen) {
    expect(JSON.stringify(answer)).toContain('Người đăng ẩn danh');
    expect(JSON.stringify(answer)).not.toMatch(/Bảo|Tuấn|0903|0987/);
  }
  expect(seen[1].conversation.partner.id).toBeNull();

  for (const [blocked, untouched] of [
    [id, named.id],
    [named.id, id],
  ]) {
    await server.ok('blockPartner', { id: blocked }, buyer);
    expect(await closedFor(buyer, blocked)).toBe('blocking');
    expect(await closedFor(buyer, untouched)).toBeNull();
    await server.ok('unblockPartner', { id: blocked }, buyer);
  }
});

test('each unread run is told once, and not if it is read in time', async () => {
  const { seller, buyer, id } = await start();
  await send(buyer, id, 'Một');
  expect(await remindersOf(seller, REMIND_AFTER_MS - 1)).toEqual([]);
  await send(buyer, id, 'Hai');
  expect(await remindersOf(seller, 1)).toMatchObject([
    { url: `/dashboard/inbox?id=${id}`, body: expect.stringContaining('2 tin nhắn') },
  ]);

  await send(buyer, id, 'Ba');
  expect(await remindersOf(seller)).toMatchObject([{ is_read: false }]);
  await server.ok('markInboxRead', {}, seller);
  expect(await remindersOf(seller)).toMatchObject([{ is_read: true }]);
  await send(buyer, id, 'Bốn');
  await server.ok('markInboxRead', {}, seller);
  expect(await remindersOf(seller)).toHaveLength(1);
  await send(buyer, id, 'Năm');
  expect(await remindersOf(seller)).toHaveLength(2);
});

test('a report keeps its evidence when the reported user’s words are erased', async () => {
  const { seller, buyer, id } = await start();
  await send(buyer, id, 'Đọc mã OTP');
  await send(seller, id, 'Không');
  for (const reason of ['spam', 'scam']) {
    await server.ok('reportConversation', { id, reason }, seller);
  }
  await context.transaction(() => inboxPersonalData.erase(context, buyer.id));

  expect((await thread(seller, id)).messages).toMatchObject([{ text: null }, { text: 'Không' }]);
  expect(await context.db().select().from(conversationReports)).toMatchObject([
    { reason: 'scam', evidence: [{ side: 'buyer', text: 'Đọc mã OTP' }, { side: 'seller' }] },
  ]);
});

test('a guest’s message arrives once with its contact, and cannot be answered here', async () => {
  const { seller, classified_id } = await start();
  const message = { ...guestMessage, classified_id, client_id: randomUUID() };
  for (const contact of [message.contact, '0912345678']) {
    await server.ok('sendGuestMessage', { ...message, contact });
  }
  await server.ok('sendGuestMessage', { ...message, contact: ' Ngan@Mail.example ' });

  const [byMail, byPhone] = await inbox(seller);
  expect(byMail.guest).toEqual({ name: 'Võ Kim Ngân', phone: null, email: 'ngan@mail.example' });
  expect(byPhone).toMatchObject({ unread: 1, closed: 'guest', guest: { phone: '0912345678' } });
  expect((await send(seller, byPhone.id, 'Chào')).body.code).toBe('conversation_closed');

  const { body } = await server.call('sendGuestMessage', { ...message, contact: '0912' });
  expect(body.fields.contact).toContain('10 chữ số');
  await context.transaction(() => inboxPersonalData.erase(context, seller.id));
  expect((await server.call('getThread', { id: byPhone.id }, seller)).status).toBe(404);
});

test('guests are limited by address and by listing, and a seller may refuse them', async () => {
  const { seller, classified_id } = await start();
  const production = server.variant({ mode: 'production' });
  const write = (address) =>
    production.call('sendGuestMessage', { ...guestMessage, classified_id }, { address });

  for (let host = 1; host <= 4; host++) {
    for (let n = 0; n < 5; n++) expect((await write(`192.0.2.${host}`)).status).toBe(200);
    expect((await write(`192.0.2.${host}`)).body.message).toContain('Bạn đã gửi nhiều');
  }
  expect((await write('192.0.2.9')).body.message).toContain('Tin này đã nhận quá nhiều');

  const settings = await server.ok('getUserSettings', {}, seller);
  await server.ok('changeUserSettings', { ...settings, guest_messages: false }, seller);
  expect((await write('192.0.2.9')).body.code).toBe('guest_messages_off');
});
