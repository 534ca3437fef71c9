import { defineConfig } from 'vite';
import manifest from '../../package.json' with { type: 'json' };

export default defineConfig({
  root: import.meta.dirname,
  // An installed copy runs the lockfile's versions. It fetches only what has binaries or data files.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: ['src/main.ts', 'src/chophien.ts'],
      // One folder, because src/paths.ts finds the migrations and the web build from its own place.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
