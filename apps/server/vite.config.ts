import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: [/^@chophien\//] },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    // One file, because src/paths.ts finds the migrations and the web build from its own place.
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
