import { blockSchema, contentDraftSchema, isSafeLink } from '@chophien/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettings } from '../../platform/settings';
import { toBlocks } from './markdown';
import { fillFrom } from './placeholders';

const fill = fillFrom(
  readSettings({ SITE_NAME: '*Chợ* [$&](/x)', SUPPORT_PHONE: '(028) 3800 0000' }),
);
const read = (markdown) => toBlocks(markdown, fill);
const spansIn = (markdown) =>
  read(markdown).flatMap((block) => block.spans ?? block.items?.flat() ?? []);

test('headings, styles, lists and quotes become blocks, with any line ending', () => {
  const markdown =
    '# Một\n\n**đậm *cả hai*** &amp; [đi][a]\n\n### Hai\n\n3. ba\n   - con\n\n> nhớ\n\n[a]: /o-to';
  expect(read(markdown)).toEqual([
    { type: 'heading', level: 2, text: 'Một' },
    {
      type: 'paragraph',
      spans: [
        { text: 'đậm ', strong: true },
        { text: 'cả hai', strong: true, emphasis: true },
        { text: ' & ' },
        { text: 'đi', href: '/o-to' },
      ],
    },
    { type: 'heading', level: 3, text: 'Hai' },
    { type: 'list', start: 3, items: [[{ text: 'ba' }, { text: '\n' }, { text: 'con' }]] },
    { type: 'quote', spans: [{ text: 'nhớ' }] },
  ]);
  expect(read(`\ufeff${markdown.replaceAll('\n', '\r\n').normalize('NFD')}`)).toEqual(
    read(markdown),
  );
});

test.each([
  ['<script>alert(1)</script>', '<script>alert(1)</script>'],
  ['[bấm](javascript:alert(1))', 'bấm'],
  ['[bấm](&#106;avascript:alert(1))', 'bấm'],
  ['![ảnh](https://example.com/a.png)', 'ảnh'],
  ['{site_name} {khac}', '*Chợ* [$&](/x) {khac}'],
])('%s is only text', (markdown, text) => {
  expect(spansIn(markdown)).toEqual([{ text }]);
});

test('a link to the support phone can be dialled', () => {
  expect(spansIn('[gọi](tel:{support_phone})')).toEqual([{ text: 'gọi', href: 'tel:02838000000' }]);
});

test('any body gives valid blocks, whose links are all safe', () => {
  const pieces = [
    '[a](',
    '[a]',
    '[a]: ',
    ')',
    '<',
    '>',
    'javascript:x',
    '/',
    '\\',
    '\n',
    '\n\n',
    '# ',
    '- ',
    '1. ',
    '*',
    '`',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const markdown = parts.join('');
      for (const block of read(markdown)) expect(blockSchema.parse(block)).toEqual(block);
      expect(spansIn(markdown).filter(({ href }) => href && !isSafeLink(href))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the deepest Markdown that is taken can be read', () => {
  const isTaken = (body) => contentDraftSchema.shape.body.safeParse(body).success;
  const stars = '*'.repeat(1000);
  const deepest = `${stars}sâu${stars}`;
  expect([deepest, `${deepest}_`].map(isTaken)).toEqual([true, false]);
  expect(spansIn(deepest)).toEqual([{ text: 'sâu', strong: true }]);

  for (const marker of ['>', '> ', '- ', '1. ']) {
    expect([20, 21].map((depth) => isTaken(`a\n${marker.repeat(depth)}b`))).toEqual([true, false]);
  }
});
