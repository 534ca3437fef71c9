import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { freePort, startServer } from './server';

interface Site {
  url: string;
  restart(): Promise<void>;
}

/** Chromium logs every refused or dropped request, and tests cause those on purpose. */
const EXPECTED_NOISE = /^Failed to load resource/;

export const test = base.extend<object, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { workerIndex }) => {
      const scratch = process.env.E2E_SCRATCH ?? '';
      const dataDir = join(scratch, `worker-${workerIndex}`);
      await cp(join(scratch, 'demo'), dataDir, { recursive: true });
      const port = await freePort();
      let stop = await startServer(dataDir, port);

      async function restart() {
        await stop();
        stop = await startServer(dataDir, port);
      }
      await use({ url: `http://localhost:${port}`, restart });
      await stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** A script error, a hydration mismatch or a breach of the CSP fails any test. */
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error' && !EXPECTED_NOISE.test(message.text()))
        errors.push(message.text());
    });
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };
