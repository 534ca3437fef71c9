import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startServer } from './server';

/** Lets a first start fill a data folder, which each worker then copies. */
export default async function fillDemo() {
  const scratch = await mkdtemp(join(tmpdir(), 'chophien-e2e-'));
  process.env.E2E_SCRATCH = scratch;
  const stop = await startServer(join(scratch, 'demo'), await freePort());
  await stop();
  return () => rm(scratch, { recursive: true, force: true });
}
