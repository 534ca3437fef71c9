import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { restoreCommand } from './modules/backup';
import { checkBooks } from './modules/books';
import { photoKey } from './modules/photo';
import { photos } from './modules/photo/tables';
import { readSettings } from './platform/settings';
import { FIXTURES_DIR, newSite, storedDataDir } from './testing/folders';
import { askerOn, countRows, withStoredSite } from './testing/storedSite';

const releases = readdirSync(FIXTURES_DIR).filter((name) => /^\d/.test(name));

describe.each(releases)('the site that %s stored', (release) => {
  const fileOf = (name) => join(FIXTURES_DIR, release, name);
  const { rows, answers } = JSON.parse(readFileSync(fileOf('expected.json'), 'utf8'));

  async function expectWhole(context) {
    expect(await countRows(context)).toMatchObject(rows);
    expect((await checkBooks(context)).problems).toEqual([]);

    const ask = askerOn(context);
    for (const { name, token, answer } of answers) {
      expect(await ask(name, token), name).toMatchObject(answer);
    }
    for (const { id, width } of await context.db().select().from(photos)) {
      expect(await context.storage.get(photoKey(id, width)), id).not.toBeNull();
    }
  }

  test('opens from its data folder', async () => {
    await withStoredSite({ DATA_DIR: await storedDataDir(release) }, expectWhole);
  });

  test('is restored from its backup', async () => {
    const site = await newSite();
    expect(await restoreCommand(readSettings(site), [fileOf('backup.tar.gz')])).toBe(0);
    await withStoredSite(site, expectWhole);
  });
});
