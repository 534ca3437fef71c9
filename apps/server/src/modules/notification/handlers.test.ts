import { DAY_MS, NOTIFICATION_KINDS, PATH } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../testing';
import { users } from '../account';
import { getSettings, notificationPersonalData, notify, sweepNotifications } from '.';

const server = await startTestServer();
const { context } = server;

const tell = (user, change = {}) =>
  notify(context, {
    user_id: user.id,
    kind: 'price_drop',
    title: 'Giảm giá',
    body: 'Honda Vision',
    url: '/tin/honda-1',
    ...change,
  });
const list = (user, input = {}) => server.ok('getNotifications', input, user);
const choose = (user, choice) =>
  server.call('changeUserSettings', { notifications: [choice] }, user);
const update = (user, change) =>
  context.db().update(users).set(change).where(eq(users.id, user.id));

async function mails() {
  await server.runJobs();
  return server.outbox();
}

describe('the centre', () => {
  test('it pages own notifications, newest first, and filters the unread', async () => {
    const [user, other] = [await server.signUp(), await server.signUp()];
    for (const kind of NOTIFICATION_KINDS) await tell(user, { kind });
    await tell(other);

    const { items, ...counts } = await list(user, { offset: 1, limit: 2 });
    expect(items.map(({ kind }) => kind)).toEqual(['invite', 'application']);
    expect(counts).toEqual({ total: 8, unread: 8 });

    const opened = await server.ok('readNotification', { id: items[0].id }, user);
    expect(opened).toEqual({ ...items[0], is_read: true });
    expect(await list(user)).toMatchObject({ total: 8, unread: 7 });
    const unread = await list(user, { unread_only: true });
    expect([unread.total, unread.items.length]).toEqual([7, 7]);
  });

  test('reading all spares what came after the list was shown, and other people’s', async () => {
    const [user, other] = [await server.signUp(), await server.signUp()];
    await tell(other);
    await tell(user);
    const [shown] = (await list(user)).items;
    await tell(user);

    await server.ok('readAllNotifications', { up_to_id: shown.id }, user);
    expect((await list(user)).unread).toBe(1);
    await server.ok('readAllNotifications', {}, user);
    expect([(await list(user)).unread, (await list(other)).unread]).toEqual([0, 1]);
  });

  test('only its owner can open or delete one', async () => {
    const [user, other] = [await server.signUp(), await server.signUp()];
    await tell(user);
    const [{ id }] = (await list(user)).items;
    for (const name of ['readNotification', 'deleteNotification']) {
      expect((await server.call(name, { id }, other)).status).toBe(404);
    }
    expect((await list(user)).unread).toBe(1);

    await server.ok('deleteNotification', { id }, user);
    expect((await list(user)).total).toBe(0);
  });
});

describe('telling', () => {
  test('a key is told once: in a race, after deletion and after the sweep', async () => {
    const [user, other] = [await server.signUp(), await server.signUp()];
    await update(user, { email: 'lan@example.com' });
    await Promise.all(Array.from({ length: 6 }, () => tell(user, { once: 'k' })));
    await tell(other, { once: 'k' });
    const { items } = await list(user);
    expect([items.length, (await list(other)).total]).toEqual([1, 1]);

    await server.ok('deleteNotification', { id: items[0].id }, user);
    await sweepNotifications({ ...context, now: () => context.now() + 400 * DAY_MS });
    await tell(user, { once: 'k' });
    expect([(await list(user)).total, (await mails()).length]).toEqual([0, 1]);
  });

  test('a rollback tells nothing, and keeps the key free', async () => {
    const user = await server.signUp();
    await update(user, { email: 'lan@example.com' });
    const undone = context.transaction(async () => {
      await tell(user, { once: 'k' });
      throw new Error('Undone');
    });
    await expect(undone).rejects.toThrow('Undone');
    expect([(await list(user)).total, await mails()]).toEqual([0, []]);

    await tell(user, { once: 'k' });
    expect((await list(user)).total).toBe(1);
  });

  test('mail needs a verified address, and links to the subject and the settings', async () => {
    const user = await server.signUp();
    await tell(user);
    await update(user, { email: 'lan@example.com' });
    await tell(user);

    expect(await mails()).toMatchObject([
      {
        to: 'lan@example.com',
        subject: 'Giảm giá',
        link: 'http://localhost:3000/tin/honda-1',
        text: expect.stringContaining(`http://localhost:3000${PATH.notificationSettings}`),
      },
    ]);
  });

  test.each([
    [{ email: false }, 1, 0],
    [{ in_app: false }, 0, 1],
  ])('%j gives %i in the app and %i by mail', async (choice, inApp, byMail) => {
    const user = await server.signUp();
    await update(user, { email: 'lan@example.com' });
    await choose(user, { kind: 'price_drop', ...choice });
    await tell(user);
    expect([(await list(user)).total, (await mails()).length]).toEqual([inApp, byMail]);
  });

  test('it never links to another site', async () => {
    await expect(tell({ id: 1 }, { url: '//other.example' })).rejects.toThrow('path on this site');
  });

  test('old ones are swept', async () => {
    const user = await server.signUp();
    await tell(user, { title: 'Cũ' });
    server.advance(DAY_MS);
    await tell(user, { title: 'Mới' });
    await sweepNotifications({ ...context, now: () => context.now() + 89 * DAY_MS });
    expect((await list(user)).items).toMatchObject([{ title: 'Mới' }]);
  });
});

describe('settings', () => {
  test('changes made at once all hold', async () => {
    const user = await server.signUp();
    await Promise.all([
      choose(user, { kind: 'message', email: false }),
      choose(user, { kind: 'message', in_app: false }),
      server.ok('changeUserSettings', { guest_messages: false }, user),
    ]);

    const settings = await server.ok('getUserSettings', {}, user);
    expect(settings).toMatchObject({ guest_messages: false, sends_mail: true });
    expect(settings.notifications.filter(({ in_app, email }) => !in_app || !email)).toEqual([
      { kind: 'message', in_app: false, email: false },
    ]);
  });

  test('security notices cannot be switched off', async () => {
    const { status, body } = await choose(await server.signUp(), { kind: 'account', email: false });
    expect([status, body.code]).toEqual([400, 'setting_locked']);
  });
});

test('a download holds the notifications, and a deleted account keeps and gets none', async () => {
  const user = await server.signUp();
  const download = () => notificationPersonalData.export(context, user.id);
  await server.ok('changeUserSettings', { guest_messages: false }, user);
  await tell(user);
  expect(await download()).toMatchObject({ notifications: [{ title: 'Giảm giá' }] });

  await notificationPersonalData.erase(context, user.id);
  await update(user, { deleted_at: new Date(context.now()) });
  await tell(user);
  expect((await download()).notifications).toEqual([]);
  expect((await getSettings(context, user.id)).guest_messages).toBe(true);
});
