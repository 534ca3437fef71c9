import { build, type Plugin, type Rolldown } from 'vite';

/** The pages on which most visits start, named as their source files are. */
const FIRST_PAGES = { home: 'HomeRoute', results: 'ResultsRoute', listing: 'ListingRoute' };

/** The lazy modules that every one of them loads at once. */
export const SHELL = ['SiteHeader', 'SiteFooter', 'tracker'];

export const TRIAL = 'trial';

/** Each imports only from those before it, so the browser can run them in separate tasks. */
const LAYERS = [
  { name: 'libraries', holds: /^\0|\/node_modules\// },
  { name: 'rules', holds: /\/packages\/(domain|api)\// },
];

function groupName(id: string, pages: string[]): string {
  const isOnAll = pages.length === Object.keys(FIRST_PAGES).length;
  return (isOnAll && LAYERS.find(({ holds }) => holds.test(id))?.name) || pages.join('-');
}

/** The entry, the chunks with these names, and all that they import. */
export function loadedWith(chunks: Rolldown.OutputChunk[], names: string[]) {
  const loaded = new Set(chunks.filter(({ isEntry, name }) => isEntry || names.includes(name)));
  for (const { imports } of loaded) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  }
  return loaded;
}

/** For each shared module, its layer or the first pages that load it, such as `results-listing`. */
function pagesByModule(chunks: Rolldown.OutputChunk[]): Map<string, string> {
  const pages = Object.entries(FIRST_PAGES).map(([page, name]) => ({
    page,
    loaded: loadedWith(chunks, [name, ...SHELL]),
  }));
  return new Map(
    chunks
      .filter(({ isDynamicEntry }) => !isDynamicEntry)
      .flatMap((chunk) => {
        const group = pages.flatMap(({ page, loaded }) => (loaded.has(chunk) ? page : []));
        return chunk.moduleIds
          .filter((id) => group.length > 0 && id !== chunk.facadeModuleId)
          .map((id) => [id, groupName(id, group)] as const);
      }),
  );
}

/**
 * The bundler makes a file for each set of routes that share a module, some sixty for one page. A
 * trial build shows what the first pages load, and the real one gathers that into a few files.
 */
export function gatherFirstPages(configFile: string): Plugin {
  return {
    name: 'gather-first-pages',
    apply: (_config, { command, isSsrBuild, mode }) =>
      command === 'build' && !isSsrBuild && mode !== TRIAL,
    async config() {
      const trial = await build({
        configFile,
        mode: TRIAL,
        logLevel: 'error',
        build: { write: false, minify: false },
      });
      const files = 'output' in trial ? trial.output : [];
      const groupOf = pagesByModule(files.flatMap((file) => (file.type === 'chunk' ? [file] : [])));
      const groups = [{ debugName: 'first pages', name: (id: string) => groupOf.get(id) }];
      const codeSplitting = { groups, includeDependenciesRecursively: false };
      return {
        build: { rolldownOptions: { output: { codeSplitting }, preserveEntrySignatures: false } },
      };
    },
  };
}
