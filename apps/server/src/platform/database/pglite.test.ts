import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { expect, test } from 'vitest';
import { storedDataDir } from '../../testing/folders';
import { openPgliteFolder } from './pglite';

const contentOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => `${path} ${createHash('md5').update(readFileSync(path)).digest('hex')}`);

async function migrateFurther(database) {
  const client = await PGlite.create(database);
  await client.exec(
    "insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 9e12)",
  );
  await client.close();
}

const version = (major) => (database) => writeFileSync(join(database, 'PG_VERSION'), `${major}\n`);

test.each([
  ['is of an older PostgreSQL', version(16), /PostgreSQL 16.*backup FILE.*restore FILE/s],
  ['is of a newer PostgreSQL', version(99), /Run the newer release/],
  ['is of a newer release', migrateFurther, /Run that release or a later one/],
  ['names no version', (database) => rmSync(join(database, 'PG_VERSION')), /damaged.*restore FILE/],
  ['is cut short', (database) => truncateSync(join(database, 'global/pg_control'), 9), /damaged/],
])('a folder that %s is left as it was, with advice', async (_, change, advice) => {
  const dataDir = await storedDataDir('0.1.0');
  await change(join(dataDir, 'database'));
  const before = contentOf(dataDir);

  await expect(openPgliteFolder(dataDir)).rejects.toThrow(advice);
  expect(contentOf(dataDir)).toEqual(before);
});
