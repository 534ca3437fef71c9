// Builds the package in the working directory into its `dist`. `pnpm pack` runs this first.
import { rmSync } from 'node:fs';
import { checkDependencies } from './build/checkDependencies.ts';
import { emitModules } from './build/emitModules.ts';
import { emitTypes } from './build/emitTypes.ts';
import { readManifest } from './build/manifest.ts';

const manifest = readManifest('.');
const entries = Object.values(manifest.exports);

rmSync('dist', { recursive: true, force: true });
const [byTypes, byModules] = await Promise.all([emitTypes(entries), emitModules(entries)]);
checkDependencies(manifest, [...byTypes, ...byModules]);
