import { fileURLToPath } from 'node:url';

// This file sits as deep in src/ as the bundle does in dist/, so these hold for both.
const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const MIGRATIONS_DIR = fromHere('../migrations');
export const WEB_BUILD_DIR = fromHere('../../web/dist');
