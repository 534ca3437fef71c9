import { sql } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Context } from './context';
import { rowsOf } from './database/rowsOf';
import { defineJob, enqueue } from './jobs';

/** A backup holds it from before its snapshot until it has copied the last file. */
export const KEEP_FILES_LOCK = 20_250_214;

async function removeUnlessKept({ db, storage }: Context, keys: string[]): Promise<boolean> {
  const query = sql`select pg_try_advisory_xact_lock_shared(${KEEP_FILES_LOCK}) as free`;
  const [lock] = await rowsOf(db(), query, { free: z.boolean() });
  if (!lock?.free) return false;
  for (const key of keys) await storage.remove(key);
  return true;
}

export const removeFilesJob = defineJob<string[]>({
  name: 'storage.remove',
  async run(context, keys) {
    if (await removeUnlessKept(context, keys)) return;
    throw new Error('A backup is still copying files, so their removal waits');
  },
});

/** Call it after deleting the rows that name them. A running backup may need them, and goes first. */
export async function removeFiles(context: Context, keys: string[]): Promise<void> {
  if (keys.length === 0 || (await removeUnlessKept(context, keys))) return;
  await enqueue(context, removeFilesJob, keys);
}
