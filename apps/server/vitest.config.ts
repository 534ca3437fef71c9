import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'server',
    include: ['src/**/*.test.ts'],
    // Files share a worker's modules, so the gazetteer loads and PGlite compiles only once.
    isolate: false,
    // Transforming the whole server takes longer than most files' tests.
    experimental: { fsModuleCache: true },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
