import optimizeLocales from '@react-aria/optimize-locales-plugin';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { embedManifest } from './build/embedManifest.ts';
import { gatherFirstPages } from './build/gatherFirstPages.ts';
import { precompress } from './build/precompress.ts';
import { renderInDevelopment } from './build/renderInDevelopment.ts';
import { serviceWorker } from './build/serviceWorker.ts';

export default defineConfig(({ isSsrBuild }) => ({
  root: import.meta.dirname,
  appType: 'custom',
  plugins: [
    react(),
    vanillaExtractPlugin(),
    { ...optimizeLocales.vite({ locales: [] }), enforce: 'pre' },
    embedManifest(),
    gatherFirstPages(import.meta.filename),
    renderInDevelopment(),
    serviceWorker(),
    !isSsrBuild && precompress(),
  ],
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},
  ssr: { noExternal: isSsrBuild || [/^@chophien\//] },
  build: {
    outDir: isSsrBuild ? 'dist/server' : 'dist/client',
    manifest: !isSsrBuild,
    copyPublicDir: !isSsrBuild,
    // One small stylesheet: every page is styled before any script has run.
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: isSsrBuild ? 'src/entry-server.tsx' : 'src/entry-client.tsx' },
  },
}));
