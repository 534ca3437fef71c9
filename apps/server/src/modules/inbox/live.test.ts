import { LIVE_HEARTBEAT_MS, MINUTE_MS } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../../app';
import { openContext } from '../../platform/context';
import { listen } from '../../platform/http/listen';
import { announce } from '../../platform/live';
import { LIVE_CHANNEL, MAX_STREAMS_PER_USER } from '../../platform/live/hub';
import { startTestServer } from '../../testing';
import { chatOn } from './testChat';

const server = await startTestServer();
const { context } = server;
const { start, send } = chatOn(server);

const CATCH_UP = { type: 'catchUp' };

const ticketFor = async (user, purpose = 'live') =>
  (await server.ok('requestTicket', { purpose }, user)).ticket;
const pathOf = (ticket) => `/api/mail/v1/live?ticket=${ticket}`;

/** Answers a function that reads the next frame: an event, a heartbeat, or null at the end. */
async function openStream(user, request = server.request) {
  const headers = { 'Accept-Encoding': 'gzip' };
  const response = await request(pathOf(await ticketFor(user)), { headers });
  expect(response.headers.get('Content-Encoding')).toBeNull();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader.cancel());

  const frames = [];
  async function next() {
    if (frames.length === 0) {
      const { value, done } = await reader.read();
      if (done) return null;
      frames.push(...value.trim().split('\n\n'));
    }
    const frame = frames.shift();
    return frame.startsWith('data: ') ? JSON.parse(frame.slice('data: '.length)) : frame;
  }
  expect(await next()).toEqual(CATCH_UP);
  return next;
}

test('each side hears its own committed changes, as ids only', async () => {
  const { seller, buyer, id } = await start();
  const [ofSeller, ofBuyer] = [await openStream(seller), await openStream(buyer)];

  const undone = context.transaction(async () => {
    await announce(context, seller.id, { type: 'notification' });
    throw new Error('undone');
  });
  await expect(undone).rejects.toThrow('undone');
  await announce(context, buyer.id, { type: 'notification' });
  await send(buyer, id, 'Xe còn không?');
  await server.ok('markConversationRead', { id }, seller);

  const changed = { type: 'conversation', id };
  expect(await ofSeller()).toEqual(changed);
  expect([await ofBuyer(), await ofBuyer(), await ofBuyer()]).toEqual([
    { type: 'notification' },
    changed,
    changed,
  ]);
});

test('a ticket works once, for a minute, for its purpose, while its login lasts', async () => {
  const user = await server.signUp();
  const redeem = (ticket, purpose = 'jobs_site') =>
    server.call('redeemTicket', { ticket, purpose });
  const [ticket, late] = [await ticketFor(user, 'jobs_site'), await ticketFor(user, 'jobs_site')];

  for (const wrong of [ticket, user.token, '']) {
    expect((await server.request(pathOf(wrong))).status).toBe(403);
  }
  expect((await redeem(ticket, 'property_site')).body.code).toBe('ticket_invalid');
  expect((await redeem(await ticketFor(user))).status).toBe(400);

  const raced = await Promise.all([redeem(ticket), redeem(ticket)]);
  const identity = await server.ok('getSharedIdentity', {}, user);
  expect(identity).toMatchObject({ id: user.id, phone: user.phone });
  expect(raced.filter(({ status }) => status === 200).map(({ body }) => body)).toEqual([identity]);

  server.advance(MINUTE_MS);
  expect((await redeem(late)).status).toBe(400);
  const orphan = await ticketFor(user, 'jobs_site');
  await server.ok('logOut', {}, user);
  expect((await redeem(orphan)).status).toBe(400);
  expect(server.logLines.join()).not.toContain(ticket);
});

test('a stream beats until its login ends', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const user = await server.signUp();
  const next = await openStream(user);

  vi.advanceTimersByTime(LIVE_HEARTBEAT_MS);
  expect(await next()).toContain('event: heartbeat');
  await server.ok('logOut', {}, user);
  vi.advanceTimersByTime(LIVE_HEARTBEAT_MS);
  expect(await next()).toBeNull();
});

test('past the limit, a user’s oldest stream makes way', async () => {
  const user = await server.signUp();
  const streams = [];
  for (let n = 0; n <= MAX_STREAMS_PER_USER; n++) streams.push(await openStream(user));

  await announce(context, user.id, { type: 'inbox' });
  expect([await streams[0](), await streams[1]()]).toEqual([null, { type: 'inbox' }]);
});

test('stopping the server ends its streams cleanly, rather than cutting them after the grace', async () => {
  const { port, close } = await listen(createApp(context), { ...context.settings, port: 0 });
  const next = await openStream(await server.signUp(), (path, options) =>
    fetch(`http://127.0.0.1:${port}${path}`, options),
  );
  await close();
  expect(await next()).toBeNull();
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'another server delivers too, and has its streams catch up after losing the database',
  async () => {
    const { rows } = await context.db().execute(sql`select current_database() as name`);
    const databaseUrl = new URL(rows[0].name, process.env.TEST_DATABASE_URL).href;
    const other = await openContext(
      { ...context.settings, databaseUrl },
      { log: context.log, now: context.now },
    );
    onTestFinished(other.close);

    const { seller, buyer, id } = await start();
    const next = await openStream(seller, createApp(other).request);
    await send(buyer, id, 'Một');
    expect(await next()).toEqual({ type: 'conversation', id });

    await context.db().execute(sql`
      select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and application_name = ${`listen:${LIVE_CHANNEL}`}`);
    expect(await next()).toEqual(CATCH_UP);
    await send(buyer, id, 'Hai');
    expect(await next()).toEqual({ type: 'conversation', id });
  },
);
