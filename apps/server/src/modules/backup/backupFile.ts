import { createHash, type Hash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { commandName } from '../../platform/commandName';
import { isKnown } from '../../platform/database/migrations';
import { RELEASE } from '../../platform/release';
import { StartupError } from '../../platform/startupError';
import { readArchive, writeArchive } from './archive';
import {
  CHECKSUM_ENTRY,
  type Entry,
  FORMAT_VERSION,
  labelSchema,
  MANIFEST_ENTRY,
  type Manifest,
  manifestSchema,
  type Part,
  toPart,
} from './format';

function addTo(hash: Hash, { name, content }: Entry): void {
  hash.update(`${name}\n${content.length}\n`).update(content);
}

/** Writes the entries, of which the manifest is the first, and then the checksum of them all. */
export function writeBackup(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  async function* withChecksum() {
    const hash = createHash('sha256');
    for await (const entry of entries) {
      addTo(hash, entry);
      yield entry;
    }
    yield { name: CHECKSUM_ENTRY, content: Buffer.from(hash.digest('hex')) };
  }
  return writeArchive(path, withChecksum());
}

/** Undefined unless the file begins as a backup of any version does. */
export async function readLabel(path: string) {
  try {
    for await (const { name, content } of readArchive(path)) {
      if (name !== MANIFEST_ENTRY) return undefined;
      const whole: unknown = JSON.parse(content.toString());
      return { ...labelSchema.parse(whole), whole };
    }
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
  }
  return undefined;
}

function damaged(path: string, cause: string): StartupError {
  return new StartupError(
    `${path} is cut short or damaged (${cause}). Nothing was restored. ` +
      'Copy it again from where it was made, or use another backup.',
  );
}

/** Refuses a file that is no backup, or that this release is too old for. */
export async function readManifest(path: string): Promise<Manifest> {
  if (!(await stat(path)).isFile()) {
    throw new StartupError(`${path} is not a file. Name the file that "backup" wrote.`);
  }
  const label = await readLabel(path);
  if (!label) {
    throw new StartupError(
      `${path} is not a Chợ Phiên backup, or its beginning is damaged. Nothing was restored. ` +
        `Name a file just as "${commandName()} backup" wrote it: neither unpacked nor packed again.`,
    );
  }

  const { data: manifest } = manifestSchema.safeParse(label.whole);
  if (label.version > FORMAT_VERSION || (manifest && !isKnown(manifest.migrations))) {
    throw new StartupError(
      `${path} was made by a newer release (${label.release}) than this one (${RELEASE}). ` +
        'Nothing was restored. Restore it with that release or a later one.',
    );
  }
  if (!manifest) throw damaged(path, 'its manifest is incomplete');
  return manifest;
}

/** A backup's parts in order. Only a reading that reaches the end has proved them whole. */
export async function* readParts(path: string, manifest: Manifest): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  let isWhole = false;
  try {
    for await (const entry of readArchive(path)) {
      if (isWhole) throw new Error('it goes on after its end');
      if (entry.name === CHECKSUM_ENTRY) {
        isWhole = entry.content.toString() === hash.digest('hex');
        if (!isWhole) throw new Error('its checksum differs');
        continue;
      }
      addTo(hash, entry);
      if (entry.name === MANIFEST_ENTRY) continue;

      const part = toPart(manifest, entry);
      if (!part) throw new Error(`it holds a stray entry, ${JSON.stringify(entry.name)}`);
      yield part;
    }
  } catch (error) {
    throw error instanceof Error ? damaged(path, error.message) : error;
  }
  if (!isWhole) throw damaged(path, 'its end is missing');
}
