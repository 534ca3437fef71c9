import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Program, startProgram } from './program';

export function startMeilisearch(folder: string): Promise<Program> {
  return startProgram('/health', (port) => ({
    command: process.env.MEILISEARCH_PATH ?? 'meilisearch',
    quiet: true,
    args: [
      '--no-analytics',
      `--http-addr=127.0.0.1:${port}`,
      `--db-path=${join(folder, 'data')}`,
      `--dump-dir=${join(folder, 'dumps')}`,
      '--http-payload-size-limit=4Gb',
      '--max-indexing-memory=6Gb',
      '--log-level=OFF',
    ],
  })).catch((cause: unknown) => {
    const help = 'Put it on PATH or in MEILISEARCH_PATH; conda-forge has it.';
    throw new Error(`Meilisearch did not start. ${help}`, { cause });
  });
}

async function finish(meili: Program, accepted: Response): Promise<void> {
  if (!accepted.ok) throw new Error(`Meilisearch refused: ${await accepted.text()}`);
  const { taskUid } = await accepted.json();
  for (;;) {
    await setTimeout(500);
    const { status, error } = await (await fetch(`${meili.url}/tasks/${taskUid}`)).json();
    if (status === 'succeeded') return;
    if (status === 'failed') throw new Error(`Meilisearch failed: ${error.message}`);
  }
}

/** Fills the index `listings` from a JSON Lines file. */
export async function fillIndex(meili: Program, settings: object, file: string): Promise<void> {
  const send = (method: string, path: string, type: string, body: string | Blob) =>
    fetch(`${meili.url}/indexes/listings/${path}`, {
      method,
      headers: { 'Content-Type': type },
      body,
    }).then((accepted) => finish(meili, accepted));

  await send('PATCH', 'settings', 'application/json', JSON.stringify(settings));
  await send('POST', 'documents?primaryKey=id', 'application/x-ndjson', await openAsBlob(file));
}
