import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { loadedWith, SHELL, TRIAL } from './gatherFirstPages.ts';

const ENTRY = fileURLToPath(new URL('../worker/main.ts', import.meta.url));

/** The lazy modules that are needed without a network, named as their source files are. */
const OFFLINE_MODULES = [...SHELL, 'OfflinePages', 'keeper', 'Viewer'];

function offlineFiles(files: (Rolldown.OutputChunk | Rolldown.OutputAsset)[]) {
  const chunks = files.flatMap((file) => (file.type === 'chunk' ? [file] : []));
  const unknown = OFFLINE_MODULES.filter((name) => !chunks.some((chunk) => chunk.name === name));
  if (unknown.length > 0) throw new Error(`No chunk is named ${unknown.join(' or ')}`);

  const loaded = [...loadedWith(chunks, OFFLINE_MODULES)];
  const ending = (pattern: RegExp) => files.filter(({ fileName }) => pattern.test(fileName));
  const pictures = ending(/\.svg$/).filter(({ fileName }) =>
    loaded.some(({ code }) => code.includes(fileName)),
  );
  const urls = (list: typeof files) => list.map(({ fileName }) => `/${fileName}`);
  return {
    all: urls([...loaded, ...ending(/\.(css|woff2)$/), ...pictures]),
    inHtml: urls([...chunks.filter(({ isEntry }) => isEntry), ...ending(/\.css$/)]),
  };
}

/** Builds `sw.js`, and tells it which files of this build to keep. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: (_config, { command, isSsrBuild, mode }) =>
      command === 'build' && !isSsrBuild && mode !== TRIAL,
    generateBundle: {
      // After the stylesheet has been added.
      order: 'post',
      async handler(_options, bundle) {
        const worker = await build({
          configFile: false,
          logLevel: 'warn',
          publicDir: false,
          define: { OFFLINE_FILES: JSON.stringify(offlineFiles(Object.values(bundle))) },
          build: { write: false, rolldownOptions: { input: ENTRY, output: { format: 'iife' } } },
        });
        if (!('output' in worker)) throw new Error('The service worker was not built');
        this.emitFile({ type: 'asset', fileName: 'sw.js', source: worker.output[0].code });
      },
    },
  };
}
