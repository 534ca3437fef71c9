import { mkdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';

const PUBLIC = 'apps/web/public';
const logo = readFileSync(`${PUBLIC}/favicon.svg`, 'utf8');

/** For systems that cut their own shape: the colour runs to the edges, with a margin round the mark. */
function fullBleed(margin: number): string {
  const side = 32 + 2 * margin;
  return logo
    .replace('viewBox="0 0 32 32"', `viewBox="${-margin} ${-margin} ${side} ${side}"`)
    .replace(
      'width="32" height="32" rx="8"',
      `x="${-margin}" y="${-margin}" width="${side}" height="${side}"`,
    );
}

const ICONS = [
  { name: 'icon-192', size: 192, svg: logo },
  { name: 'icon-512', size: 512, svg: logo },
  { name: 'maskable-512', size: 512, svg: fullBleed(6) },
  { name: 'apple-180', size: 180, svg: fullBleed(1) },
];

mkdirSync(`${PUBLIC}/icons`, { recursive: true });
for (const { name, size, svg } of ICONS) {
  await sharp(Buffer.from(svg), { density: 1200 })
    .resize(size)
    .png({ palette: true })
    .toFile(`${PUBLIC}/icons/${name}.png`);
}
