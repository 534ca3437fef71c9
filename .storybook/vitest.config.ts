import { fileURLToPath } from 'node:url';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineProject } from 'vitest/config';
import { findChromium } from '../scripts/findChromium.ts';

export default defineProject({
  root: fileURLToPath(new URL('..', import.meta.url)),
  plugins: [storybookTest({ configDir: fileURLToPath(new URL('.', import.meta.url)) })],
  // The contrast guard loads these late, which would make Vite reload in the middle of a test.
  optimizeDeps: { include: ['axe-core', 'colord', 'colord/plugins/a11y', 'mockdate'] },
  test: {
    name: 'stories',
    // One page for all stories is about five times faster than a page for each file.
    isolate: false,
    fileParallelism: false,
    testTimeout: 60_000,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: { executablePath: findChromium() } }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
