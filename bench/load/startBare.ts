import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calls } from '@chophien/api/contract';
import { CATEGORY, type SearchDirectory } from '@chophien/domain';
import type { ResultsScreenProps } from '@chophien/ui';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { build } from 'vite';
import { PLACE } from '../../apps/server/src/testing/listings';
import type { Customer } from '../support/customer';
import { startProgram } from '../support/program';

const BUNDLE = 'bare.mjs';

export const BARE_FILTERS = { category_id: CATEGORY.property, city_id: PLACE.hoChiMinh };

/** As the web app's server rendering is built. Without `again`, an earlier build will do. */
export async function buildBare(outDir: string, again: boolean): Promise<void> {
  if (!again && existsSync(join(outDir, BUNDLE))) return;
  process.env.NODE_ENV = 'production';
  await build({
    configFile: false,
    logLevel: 'error',
    plugins: [vanillaExtractPlugin()],
    define: { 'process.env.NODE_ENV': '"production"' },
    ssr: { noExternal: true },
    build: {
      ssr: 'bench/load/bare.tsx',
      outDir,
      rolldownOptions: { output: { entryFileNames: BUNDLE, codeSplitting: false } },
    },
  });
}

/** Serves the screen with what the real site answers for property in one city. */
export async function startBare(folder: string, { ask }: Customer, directory: SearchDirectory) {
  const filters = BARE_FILTERS;
  const quickLinks = await ask(calls.getQuickLinks, filters);
  const props: Partial<ResultsScreenProps> = {
    filters,
    directory,
    page: 1,
    display: 'row',
    results: { status: 'ready', data: await ask(calls.searchListings, filters) },
    featured: (await ask(calls.getSpecialListings, { ...filters, limit: 10 })).items,
    quickLinks,
    outline: quickLinks.outline,
    locations: await ask(calls.getLocations, filters),
    textLinks: await ask(calls.getTextLinks, filters),
  };
  const propsFile = join(folder, 'props.json');
  writeFileSync(propsFile, JSON.stringify(props));

  return startProgram('/', (port) => ({
    command: process.execPath,
    args: [join(folder, BUNDLE), String(port), propsFile],
  }));
}
