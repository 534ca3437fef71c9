import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [vanillaExtractPlugin()],
        test: {
          name: 'unit',
          // Loading the packages anew for each file would take longer than its tests.
          isolate: false,
          // No test measures time, and these share the processor with the browser's.
          testTimeout: 120_000,
          include: [
            '{packages/*,apps/web}/src/**/*.test.{ts,tsx}',
            '{scripts,.storybook}/**/*.test.ts',
          ],
        },
      },
      'apps/server/vitest.config.ts',
      '.storybook/vitest.config.ts',
    ],
  },
});
