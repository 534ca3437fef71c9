import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRawColors } from './findRawColors.ts';

const colorsIn = (file, source) => findRawColors(file, source).map(({ color }) => color);

test.each([
  ['a.css.ts', "style({ color: '#FFF' })", '#FFF'],
  ['a.css.ts', "style({ vars: { [ink]: 'White' } })", 'White'],
  ['a.css.ts', 'style({ boxShadow: `0 0 $\u{7b}gap} rgb(0 0 0 / 50%)` })', 'rgb(0 0 0 / 50%)'],
  ['a.css.ts', "style({ background: 'linear-gradient(tomato, transparent)' })", 'tomato'],
  ['a.tsx', '<path fill="red" />', 'red'],
  ['a.tsx', "<p style={{ border: on ? '1px solid #00000080' : 0 }} />", '#00000080'],
  ['a.ts', "const INK = '#123456'", '#123456'],
  ['a.ts', "paint('oklch(70% 0.1 20)')", 'oklch(70% 0.1 20)'],
  ['a.ts', "context.fillStyle = 'black'", 'black'],
  ['a.ts', 'const page = \'<meta name="theme-color" content="#0a7">\'', '#0a7'],
  ['a.css', 'a:hover { color: hsl(0 0% 0%) }', 'hsl(0 0% 0%)'],
  ['a.html', '<meta name="theme-color" content="#00aa77">', '#00aa77'],
])('finds the colour in %s: %s', (file, source, color) => {
  expect(colorsIn(file, source)).toEqual([color]);
});

test.each([
  ['a.css.ts', "style({ color: 'currentColor', background: 'transparent' }) // not #fff"],
  ['a.css.ts', "style({ color: vars.color.gold, fill: 'url(#fade)', border: 'var(--red)' })"],
  ['a.tsx', '<a href="#add" title="Mã tin #123456">Xe màu red</a>'],
  ['a.tsx', '<RankBadge rank="gold" label="Sữa tan" />'],
  ['a.css', '/* color: red; */ #add { white-space: nowrap; src: url(./black.woff2); }'],
])('finds none in %s: %s', (file, source) => {
  expect(colorsIn(file, source)).toEqual([]);
});

test('finds any hex colour on its own line, whatever text comes before it', () => {
  const hex = fc.stringMatching(/^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$/);

  fc.assert(
    fc.property(hex, fc.nat(5), (color, before) => {
      const source = `${'// Chợ Phiên 🛵\n'.repeat(before)}style({ outline: '1px solid ${color}' })`;
      expect(findRawColors('a.css.ts', source)).toEqual([{ line: before + 1, color }]);
    }),
    { seed: 1 },
  );
});
