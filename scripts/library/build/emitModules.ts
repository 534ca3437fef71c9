import { isAbsolute, relative } from 'node:path';
import { vanillaExtractPlugin } from '@vanilla-extract/rollup-plugin';
import { build } from 'rolldown';
import { shipAssets } from './shipAssets.ts';

function isPackage(specifier: string): boolean {
  return !specifier.startsWith('.') && !isAbsolute(specifier) && !/\.vanilla\.css/.test(specifier);
}

/** Other tools take `X.css.js` for a vanilla-extract source, and `X.css` is the stylesheet. */
function moduleName({ name }: { name: string }): string {
  return `${name.replace(/\.css$/, '.classes')}.js`;
}

/** Writes one module for each source file, so that apps can drop the rest. Gives the imports. */
export async function emitModules(entries: string[]): Promise<string[]> {
  const { output } = await build({
    input: entries,
    platform: 'neutral',
    external: isPackage,
    plugins: [shipAssets(), vanillaExtractPlugin({ identifiers: 'short' })],
    checks: { pluginTimings: false },
    output: {
      dir: 'dist',
      preserveModules: true,
      preserveModulesRoot: 'src',
      entryFileNames: moduleName,
      assetFileNames: ({ originalFileNames: [source = ''] }) =>
        relative('src', source).replace(/\.ts\.vanilla\.css$/, ''),
    },
  });

  const chunks = output.filter((file) => file.type === 'chunk');
  const own = new Set(chunks.map(({ fileName }) => fileName));
  return chunks
    .flatMap(({ imports, dynamicImports }) => [...imports, ...dynamicImports])
    .filter((specifier) => isPackage(specifier) && !own.has(specifier));
}
