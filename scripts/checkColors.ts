import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findRawColors } from './colors/findRawColors.ts';

const FOLDERS = ['packages/ui/src', 'apps/web/src'];
const THEME = join('packages/ui/src/theme/');

const files = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
).filter((file) => /(?<!\.test)\.(tsx?|css|html)$/.test(file) && !file.startsWith(THEME));

const faults = files.flatMap((file) =>
  findRawColors(file, readFileSync(file, 'utf8')).map(
    ({ line, color }) => `${file}:${line}  ${color}`,
  ),
);

if (faults.length > 0) {
  console.error(faults.join('\n'));
  console.error('\nUse a role from vars.color, or add one to packages/ui/src/theme/palette.ts.');
  process.exitCode = 1;
} else {
  console.log(`No raw colours outside the theme (${files.length} files read).`);
}
