import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { sendMail } from '../src/modules/delivery';
import { MIGRATIONS_DIR } from '../src/paths';
import { openContext } from '../src/platform/context';
import { checkBucket } from '../src/platform/preflight';
import { s3Storage } from '../src/platform/s3Storage';
import { readSettings } from '../src/platform/settings';
import { jpegFile } from '../src/testing/pictures';
import { samplePosting } from '../src/testing/postings';
import { prepareSite } from './site';

// The tests follow one site in order: the last two stop its servers.

/** How many jobs one server runs at a time. */
const JOBS_AT_ONCE = 4;

const closers = [];
// biome-ignore lint/suspicious/noImplicitAnyLet: tests are not typed
let site, a, b, context, seller, buyer, photo, conversation;

/** Each step goes to the other server than the last, as a proxy may send it. */
async function register(phone, full_name) {
  await a.ok('sendOtp', { phone });
  const { proof } = await b.ok('verifyOtp', { phone, code: site.lastCode() });
  const account = { phone, proof, full_name, password: 'mật khẩu dài', consent: true };
  return (await a.ok('register', account)).token;
}

beforeAll(async () => {
  site = await prepareSite((close) => closers.unshift(close));
  [a, b] = await site.startTogether();
  context = await openContext(readSettings(site.settings));
  closers.unshift(context.close);

  seller = await register('0903111111', 'Lê Quốc Bảo');
  buyer = await register('0903222222', 'Trần Thu Hà');
  photo = await a.ok('uploadPhoto', { file: await jpegFile() }, seller);
  const listing = await b.ok('createListing', { ...samplePosting(), images: [photo.id] }, seller);
  conversation = (await a.ok('openConversation', { classified_id: listing.id }, buyer)).id;
});

afterAll(async () => {
  for (const close of closers) await close();
});

const rowsOf = async (query) => (await context.db().execute(query)).rows;
const statusOf = async (request) => (await fetch(request)).status;
const message = (text) => ({ id: conversation, text, client_id: randomUUID() });

async function openStream(server, token) {
  const { ticket } = await server.ok('requestTicket', { purpose: 'live' }, token);
  const response = await fetch(`${server.origin}/api/mail/v1/live?ticket=${ticket}`);
  const stream = { text: '', ended: undefined };
  const write = (text) => {
    stream.text += text;
  };
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  stream.ended = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write }), { signal: leave.signal })
    .then(
      () => 'cleanly',
      () => 'cut',
    );
  return stream;
}

/** Answers their subjects, sorted. */
async function queueMails(count) {
  const subjects = Array.from({ length: count }, () => randomUUID()).toSorted();
  site.mailbox.subjects.length = 0;
  await context.transaction(async () => {
    for (const subject of subjects) {
      await sendMail(context, { to: 'lan@cho.example', subject, text: 'Chào bạn' });
    }
  });
  return subjects;
}

/** Queues mails, and waits until both servers have their hands full with them. */
async function occupyBoth() {
  const release = site.mailbox.hold();
  const subjects = await queueMails(5 * JOBS_AT_ONCE);
  await expect.poll(() => site.mailbox.subjects.length).toBe(2 * JOBS_AT_ONCE);
  return { subjects, release };
}

const queueEmptied = () => expect.poll(() => rowsOf(sql`select state from pgboss.job`)).toEqual([]);

/** Has a server take a request's headers. Answers the function that sends its body. */
async function beginRequest(request) {
  const headers = { ...Object.fromEntries(request.headers), Expect: '100-continue' };
  const outgoing = httpRequest(request.url, { method: request.method, headers });
  await once(outgoing, 'continue');
  return async () => {
    const [response] = await once(outgoing.end(await request.text()), 'response');
    return response.resume().statusCode;
  };
}

test('servers that start together on an empty database migrate it once', async () => {
  const applied = await rowsOf(sql`select hash from drizzle.__drizzle_migrations order by id`);
  const files = readMigrationFiles({ migrationsFolder: MIGRATIONS_DIR });
  expect(applied).toEqual(files.map(({ hash }) => ({ hash })));
  for (const { origin } of [a, b]) expect(await statusOf(`${origin}/readyz`)).toBe(200);
});

test('the public port has neither the metrics nor the demo’s pages', async () => {
  for (const path of ['/metrics', '/dev/outbox']) {
    expect(await (await fetch(a.origin + path)).text()).toContain('Giao diện chưa được dựng');
  }
});

test('a photo uploaded to one is in the bucket, and served by the other', async () => {
  const served = await fetch(b.origin + photo.url);
  expect(served.headers.get('Content-Type')).toBe('image/webp');

  const stored = [];
  for await (const key of context.storage.keys()) {
    stored.push(Buffer.from(await context.storage.get(key)).toString('base64'));
    await context.storage.remove(key);
  }
  expect(stored).toContain(Buffer.from(await served.arrayBuffer()).toString('base64'));
  expect(await statusOf(a.origin + photo.url)).toBe(404);
});

test('wrong keys or a missing bucket stop the start', async () => {
  const s3 = { ...context.settings.s3, url: `${site.settings.S3_URL}-missing` };
  await expect(checkBucket({ ...context, storage: s3Storage(s3) })).rejects.toThrow('Check S3_URL');

  const { code, output } = await site.launch({ S3_SECRET_ACCESS_KEY: 'hunter2' }).ended;
  expect(code).toBe(1);
  expect(output).toMatch(/SignatureDoesNotMatch.*S3_SECRET_ACCESS_KEY/);
  expect(output).not.toContain('hunter2');
});

test('chat crosses, in both directions', async () => {
  const event = JSON.stringify({ type: 'conversation', id: conversation });
  for (const [here, sender, there, reader] of [
    [a, buyer, b, seller],
    [b, seller, a, buyer],
  ]) {
    const stream = await openStream(there, reader);
    await here.ok('sendMessage', message('Xe còn không?'), sender);
    await expect.poll(() => stream.text).toContain(event);
  }
});

test('an address has one limit, however its requests are spread', async () => {
  const check = (server, address) =>
    statusOf(
      new Request(`${server.origin}/api/identity/v1/users/phone-exist?phone=0912345678`, {
        headers: { 'X-Forwarded-For': address },
      }),
    );
  const servers = Array.from({ length: 70 }, (_, n) => (n % 2 ? a : b));
  const statuses = await Promise.all(servers.map((server) => check(server, '198.51.100.1')));

  expect(statuses.toSorted()).toEqual([...Array(60).fill(200), ...Array(10).fill(429)]);
  expect(await check(a, '198.51.100.2')).toBe(200);
});

test('both take queued jobs, and each runs once', async () => {
  const { subjects, release } = await occupyBoth();
  release();
  await queueEmptied();

  expect(site.mailbox.subjects.toSorted()).toEqual(subjects);
  expect((await a.runsOf('deliver')) + (await b.runsOf('deliver'))).toBe(subjects.length);
});

test('a server that is stopped finishes its requests and jobs, and leaves the rest to the other', async () => {
  const { subjects, release } = await occupyBoth();
  const stream = await openStream(a, seller);
  const finish = await beginRequest(a.request('sendMessage', message('Gửi lúc dừng'), buyer));

  const ended = a.stop('SIGTERM');
  await a.printed(/Stopping/);
  const answers = [statusOf(`${a.origin}/readyz`), statusOf(a.request('getSelf', {}, buyer))];
  expect(await Promise.all(answers)).toEqual([503, 200]);

  // Streams end when the port closes, so from here on the work outlives it.
  expect(await stream.ended).toBe('cleanly');
  await expect(fetch(`${a.origin}/readyz`)).rejects.toThrow();
  release();
  expect(await finish()).toBe(200);

  const { code, output } = await ended;
  expect(code).toBe(0);
  const lines = output.trim().split('\n');
  expect(lines.filter((line) => JSON.parse(line).level === 'error')).toEqual([]);
  expect(JSON.stringify(await b.ok('getThread', { id: conversation }, seller))).toContain(
    'Gửi lúc dừng',
  );
  await queueEmptied();
  expect(site.mailbox.subjects.toSorted()).toEqual(subjects);
});

test('what fell due while all were down runs once when they start together', async () => {
  const weekly = 'remove-unused-photos';
  expect((await b.stop('SIGTERM')).code).toBe(0);
  const subjects = await queueMails(3);
  await rowsOf(sql`update job_schedules set due_at = now() - interval '15 days'`);

  const servers = await site.startTogether();
  const overdue = sql`select name from job_schedules where due_at < now() - interval '1 day'`;
  await expect.poll(() => rowsOf(overdue)).toEqual([]);
  await queueEmptied();

  const runs = await Promise.all(servers.map((server) => server.runsOf(weekly)));
  expect(runs.toSorted()).toEqual([0, 1]);
  expect(site.mailbox.subjects.toSorted()).toEqual(subjects);
});
