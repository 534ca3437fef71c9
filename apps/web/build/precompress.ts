import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const ENCODERS = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Writes `.br` and `.gz` beside each text asset, so that the server need not compress them. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const paths = Object.keys(bundle)
        .filter((name) => /\.(js|css|svg)$/.test(name))
        .map((name) => join(dir, name));
      await Promise.all(
        paths.flatMap((path) =>
          Object.entries(ENCODERS).map(async ([ending, encode]) =>
            writeFile(`${path}.${ending}`, await encode(await readFile(path))),
          ),
        ),
      );
    },
  };
}
