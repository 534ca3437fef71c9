import assert from 'node:assert/strict';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';

/** Bytes of minified JavaScript and CSS after Brotli, without React. */
const BUTTON_LIMIT = 4000;

/** All that a button may bring, as patterns of paths under node_modules. */
const BUTTON_PARTS = [
  /^@chophien\/ui\/dist\/index\.js$/,
  /^@chophien\/ui\/dist\/primitives\/Button\/Button(Content)?\./,
  /^@chophien\/ui\/dist\/primitives\/(Icon|Spinner|VisuallyHidden)\//,
  /^@vanilla-extract\/recipes\//,
  // Lucide's core, and no icon but the spinner's.
  /^lucide-react\/(?!.*\/icons\/(?!loader-circle))/,
];

type File = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** Bundles one of the app's probes, and tells what a page loads at once from what it defers. */
async function bundle(app: string, probe: string) {
  const result = await build({
    root: app,
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(app, 'probes', `${probe}.ts`),
        external: /^react(-dom)?($|\/)/,
        preserveEntrySignatures: 'exports-only',
      },
    },
  });
  assert('output' in result);

  const chunks = result.output.filter((file) => file.type === 'chunk');
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const styles = result.output.filter(({ fileName }) =>
    [...first].some(({ viteMetadata }) => viteMetadata?.importedCss.has(fileName)),
  );

  const js = weigh([...first]);
  const css = weigh(styles);
  console.log(`  ${probe}: ${js} B of JavaScript and ${css} B of CSS after Brotli, without React`);
  return {
    bytes: js + css,
    atOnce: modulesOf([...first]),
    deferred: modulesOf(chunks.filter((chunk) => !first.has(chunk))),
  };
}

function weigh(files: File[]): number {
  return files
    .map((file) => brotliCompressSync(file.type === 'chunk' ? file.code : file.source).length)
    .reduce((sum, bytes) => sum + bytes, 0);
}

function modulesOf(chunks: Rolldown.OutputChunk[]): string[] {
  return chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .flatMap((id) => id.split('/node_modules/').slice(1).slice(-1));
}

export async function checkWeight(app: string) {
  const button = await bundle(app, 'button');
  const strangers = button.atOnce.filter((path) => !BUTTON_PARTS.some((part) => part.test(path)));
  assert.deepEqual(strangers, [], 'Button brings more than its own parts');
  assert(button.atOnce.includes('@chophien/ui/dist/primitives/Button/Button.css'), 'No Button.css');
  assert(button.bytes <= BUTTON_LIMIT, `Button weighs ${button.bytes} B, over ${BUTTON_LIMIT} B`);

  const results = await bundle(app, 'results');
  const isReactAria = (path: string) => path.startsWith('react-aria');
  assert.deepEqual(results.atOnce.filter(isReactAria), [], 'The results load React Aria at once');
  assert(results.deferred.some(isReactAria), 'The results have lost their lazy filter sheet');

  await bundle(app, 'card');
  await bundle(app, 'styles');
}
