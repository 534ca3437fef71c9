import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { type Entry, MAX_ENTRY_BYTES } from './format';

/** It holds everyone's personal data. */
const OWNER_ONLY = 0o600;

/** Each chunk is a trip to zlib's thread, so the default of 16 kB is slow. */
const CHUNKS = { chunkSize: 256 * 1024 };

/** One entry at a time, and no faster than the reader takes it. */
async function* tarOf(entries: AsyncIterable<Entry>): AsyncIterable<Uint8Array> {
  const tar = pack();
  async function feed() {
    for await (const { name, content } of entries) {
      await new Promise<void>((resolve, reject) => {
        tar.entry({ name, mode: OWNER_ONLY }, content, (error) =>
          error ? reject(error) : resolve(),
        );
      });
    }
    tar.finalize();
  }
  const fed = feed().catch((error: Error) => tar.destroy(error));
  try {
    yield* Readable.from(tar);
  } finally {
    tar.destroy();
    await fed;
  }
}

/** The file takes its name only when it is whole and on disk, so a failure replaces nothing. */
export async function writeArchive(path: string, entries: AsyncIterable<Entry>): Promise<void> {
  const unfinished = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const file = await open(unfinished, 'wx', OWNER_ONLY);
  try {
    try {
      // Most of a site is photos, which no effort makes smaller.
      const gzip = createGzip({ ...CHUNKS, level: constants.Z_BEST_SPEED });
      await pipeline(tarOf(entries), gzip, async (chunks) => {
        for await (const chunk of chunks) await file.appendFile(chunk);
      });
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** The entries of a .tar.gz. Nothing is unpacked to disk, and only plain files are accepted. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  const read = pipeline(createReadStream(path), createGunzip(CHUNKS), tar);
  // It is awaited below, unless the caller stops early.
  read.catch(() => {});

  for await (const entry of tar) {
    const { name, type, size = 0 } = entry.header;
    if (type !== 'file' || size > MAX_ENTRY_BYTES) {
      throw new Error(`it holds a stray entry, ${JSON.stringify(name)}`);
    }
    yield { name, content: await buffer(entry) };
  }
  await read;
}
