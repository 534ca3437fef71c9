#!/usr/bin/env node
// The installed package's one command: the command line, which serves unless told otherwise.
import { resolve, sep } from 'node:path';

const dataDir = resolve(process.env.DATA_DIR?.trim() || '.');

if (dataDir.split(sep).includes('node_modules')) {
  console.error(
    `${dataDir} is inside node_modules, where the next install would delete the site's data. ` +
      'Run this from your own folder, or set DATA_DIR to one.',
  );
  process.exitCode = 1;
} else {
  if (process.argv.length === 2) process.argv.push('serve');
  await import('./cli');
}
