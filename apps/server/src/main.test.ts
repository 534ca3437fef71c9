import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { calls } from '@chophien/api/contract';
import { build } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { jpegFile, samplePosting } from './testing';
import { createPostgresDatabase, prepareDataDir } from './testing/database';
import { newDataDir } from './testing/folders';
import { runNode } from './testing/processes';
import { requestFor } from './testing/requests';

// The bundle goes as deep as dist/ is, so that it finds the migrations in the same way.
const BUNDLE = '.cache/main.js';

beforeAll(() =>
  build({
    configFile: fileURLToPath(new URL('../vite.config.ts', import.meta.url)),
    build: { outDir: '.cache', emptyOutDir: false },
    logLevel: 'silent',
  }),
);

const cli = (settings, ...args) =>
  runNode(['--import', 'tsx', 'src/cli.ts', ...args], settings).ended;

async function serve(settings) {
  const server = runNode([BUNDLE], { PORT: '0', ...settings });
  const port = await server.printed(/(?:localhost:|"port":)(\d+)/);
  const origin = `http://localhost:${port}`;
  const call = async (name, input = {}, token) =>
    (await fetch(requestFor(calls[name], input, token, origin))).json();
  return { ...server, port, origin, call };
}

async function registerAndPost({ call, origin }) {
  const phone = '0912345678';
  await call('sendOtp', { phone });
  const { items } = await (await fetch(`${origin}/dev/outbox?format=json`)).json();
  const { proof } = await call('verifyOtp', { phone, code: items[0].code });
  const { token } = await call('register', {
    phone,
    proof,
    full_name: 'Lan',
    password: '12345678',
    consent: true,
  });
  const photo = await call('uploadPhoto', { file: await jpegFile() }, token);
  const { id, title } = await call(
    'createListing',
    { ...samplePosting(), images: [photo.id] },
    token,
  );
  return { token, photo, listing: { id, title } };
}

test('a folder set up by an import is locked while served, survives kill -9, and gets no samples', async () => {
  const settings = { DATA_DIR: await newDataDir() };
  await prepareDataDir(settings.DATA_DIR);
  const file = join(settings.DATA_DIR, 'ads.jsonl');
  await writeFile(file, 'not JSON\n');
  expect(await cli(settings, 'import', file)).toMatchObject({ code: 1 });

  const first = await serve(settings);
  const { token, photo, listing } = await registerAndPost(first);
  for (const second of [await cli(settings, 'reindex'), await runNode([BUNDLE], settings).ended]) {
    expect(second).toEqual({
      code: 1,
      output: expect.stringContaining('in use by another process'),
    });
  }
  await first.stop('SIGKILL');

  const restarted = await serve(settings);
  expect(await restarted.call('searchListings')).toMatchObject({ total: 1, items: [listing] });
  expect(await restarted.call('getSelf', {}, token)).toMatchObject({ full_name: 'Lan' });
  expect((await fetch(`http://127.0.0.1:${restarted.port}${photo.url}`)).status).toBe(200);

  const { code, output } = await restarted.stop('SIGTERM');
  expect(code).toBe(0);
  expect(output).not.toMatch(/password/i);
});

test('production does not start without PostgreSQL and its secret', async () => {
  const { code, output } = await runNode([BUNDLE], { APP_MODE: 'production' }).ended;
  expect(code).toBe(1);
  expect(output).toMatch(/DATABASE_URL is required.*APP_SECRET is required/s);
});

test('the command line explains a wrong command without opening a database', async () => {
  const result = await cli({ DATABASE_URL: 'not an address' }, 'import');
  expect(result).toEqual({ code: 2, output: expect.stringMatching(/import takes FILE.*reindex/s) });
});

if (process.env.TEST_DATABASE_URL) {
  test('production servers that start together migrate once and log only JSON', async () => {
    const database = await createPostgresDatabase();
    onTestFinished(database.drop);
    const settings = {
      APP_MODE: 'production',
      APP_SECRET: 'x'.repeat(32),
      HOST: '127.0.0.1',
      SITE_URL: 'https://cho.example',
      DATABASE_URL: database.url,
      DATA_DIR: await newDataDir(),
    };

    for (const server of await Promise.all([serve(settings), serve(settings), serve(settings)])) {
      expect(await server.call('searchListings')).toMatchObject({ total: 0 });
      const { code, output } = await server.stop('SIGINT');
      expect(code).toBe(0);
      expect(
        output
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line).msg),
      ).toContain('Request');
    }
  });
}
