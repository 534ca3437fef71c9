import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const TSC = resolve(import.meta.dirname, '../../../node_modules/typescript/bin/tsc');
const WORK = '.cache/types';

const SPECIFIER = /(?<=\bfrom |\bimport\()(['"])([^'"]+)\1/g;
const SIDE_EFFECT_IMPORT = /^import ['"].*\n/gm;

async function compile(entries: string[]) {
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions: {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: resolve('src'),
      outDir: '.',
    },
    files: entries.map((entry) => resolve(entry)),
    include: [],
  };
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  writeFileSync(join(WORK, 'tsconfig.json'), JSON.stringify(config));

  const [status] = await once(
    spawn(process.execPath, [TSC, '-p', WORK], { stdio: 'inherit' }),
    'exit',
  );
  if (status !== 0) throw new Error('TypeScript could not emit the declarations.');
}

/** `./price` becomes `./price/index`. The result still lacks its extension. */
function completed(specifier: string, importer: string): string {
  const found = [specifier, `${specifier.replace(/\/$/, '')}/index`].find((candidate) =>
    existsSync(join(WORK, dirname(importer), `${candidate}.d.ts`)),
  );
  if (!found) throw new Error(`The types of ${importer} import ${specifier}, outside the package.`);
  return found;
}

/**
 * Writes the declarations that the entries reach, with the full relative paths that `nodenext`
 * resolution needs. Gives the packages that they import.
 */
export async function emitTypes(entries: string[]): Promise<string[]> {
  await compile(entries);

  const packages: string[] = [];
  const reached = new Set(entries.map((entry) => relative('src', entry).replace(/\.ts$/, '')));
  for (const module of reached) {
    const types = readFileSync(join(WORK, `${module}.d.ts`), 'utf8')
      .replace(SIDE_EFFECT_IMPORT, '')
      .replace(SPECIFIER, (quoted, _quote, specifier: string) => {
        if (!specifier.startsWith('.')) {
          packages.push(specifier);
          return quoted;
        }
        const path = completed(specifier, module);
        reached.add(join(dirname(module), path));
        return `'${path}.js'`;
      });
    mkdirSync(join('dist', dirname(module)), { recursive: true });
    writeFileSync(join('dist', `${module}.d.ts`), types || 'export {};\n');
  }
  return packages;
}
