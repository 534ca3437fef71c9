import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { openStorage } from '../../platform/openStorage';
import { readSettings } from '../../platform/settings';
import { FIXTURES_DIR, newDataDir, newSite } from '../../testing/folders';
import { withStoredSite } from '../../testing/storedSite';
import { createUser } from '../account';
import { readArchive } from './archive';
import { backUp } from './backUp';
import { writeBackup } from './backupFile';
import { restore } from './restore';

const STORED = join(FIXTURES_DIR, '0.1.0/backup.tar.gz');

function siteAt(environment) {
  const settings = readSettings(environment);
  const warn = (message) => expect.unreachable(message);
  return { settings, storage: openStorage(settings), signal: new AbortController().signal, warn };
}

const newFile = async () => join(await newDataDir(), 'site.tar.gz');

async function entriesOf(path) {
  const entries = [];
  for await (const entry of readArchive(path)) entries.push(entry);
  return entries;
}

/** Every row and photo, and where each sequence stands. */
async function contentOf(path) {
  const [manifest, ...entries] = await entriesOf(path);
  const lines = entries
    .slice(0, -1)
    .flatMap(({ name, content }) =>
      name.startsWith('rows/') ? content.toString().split('\n') : name + content.toString('base64'),
    );
  return { lines: lines.sort(), sequences: JSON.parse(manifest.content).sequences };
}

test('a site moves to PGlite with every value and photo, and carries on there', async () => {
  const [first, second] = [await newSite(), { DATA_DIR: await newDataDir() }];
  const [there, back] = [await newFile(), await newFile()];
  await restore(siteAt(first), STORED);
  await withStoredSite(first, (context) =>
    createUser(context, { full_name: 'Lan "\\N" \t\n😀', phone: '0912000111', password: 'x' }),
  );

  await backUp(siteAt(first), there);
  await restore(siteAt(second), there);
  await backUp(siteAt(second), back);
  expect(await contentOf(back)).toEqual(await contentOf(there));
  expect((await contentOf(back)).lines.join()).toContain('😀');

  await withStoredSite(second, async (context) => {
    await createUser(context, { full_name: 'Huệ', phone: '0912000222', password: 'x' });
    await expect(context.db().execute(sql`delete from ledger_entries`)).rejects.toThrow();
  });
  rmSync(join(first.DATA_DIR, 'media'), { recursive: true });
  await expect(backUp(siteAt(first), there)).rejects.toThrow('lacks 20 of');
  for (const full of [first, second]) {
    await expect(restore(siteAt(full), STORED)).rejects.toThrow('Nothing was changed');
  }
});

const rewritten = (change) => async (path) =>
  writeBackup(path, change((await entriesOf(STORED)).slice(0, -1)));

const withManifest = (changes) =>
  rewritten(([{ name, content }, ...rest]) => [
    { name, content: Buffer.from(JSON.stringify({ ...JSON.parse(content), ...changes })) },
    ...rest,
  ]);

function alterOneDigit(path) {
  const tar = gunzipSync(readFileSync(STORED));
  tar.write('1', tar.indexOf('0900000001'));
  writeFileSync(path, gzipSync(tar));
}

const stray = { name: 'files/../lock', content: Buffer.from('x') };

test.each([
  ['is empty', (path) => writeFileSync(path, ''), 'is not a Chợ Phiên backup'],
  [
    'is cut short',
    (path) => writeFileSync(path, readFileSync(STORED).subarray(0, -900)),
    'cut short',
  ],
  ['was altered', alterOneDigit, 'checksum differs'],
  ['has a stray path', rewritten((entries) => [...entries, stray]), 'stray entry'],
  ['has a later format', withManifest({ version: 99 }), 'newer release'],
  ['has later migrations', withManifest({ migrations: [9e12] }), 'newer release'],
])('a file that %s is refused before anything is written', async (_, make, cause) => {
  const [path, DATA_DIR] = [await newFile(), await newDataDir()];
  await make(path);
  await expect(restore(siteAt({ DATA_DIR }), path)).rejects.toThrow(cause);
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

test('a backup replaces no other kind of file, and makes no site where there is none', async () => {
  const [path, DATA_DIR] = [await newFile(), await newDataDir()];
  await expect(backUp(siteAt({ DATA_DIR }), path)).rejects.toThrow('There is no site');
  writeFileSync(path, 'Sổ nợ');
  await expect(backUp(siteAt({ DATA_DIR }), path)).rejects.toThrow('is not replaced');
  expect([readFileSync(path, 'utf8'), readdirSync(DATA_DIR)]).toEqual(['Sổ nợ', []]);
});
