import { foldText } from '@chophien/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choiceMeantBy, matchChoices } from './matching';

const NAMES = [
  'Quận 10',
  'Quận 1',
  'Xã Tân Thạnh',
  'Xã Tân Thành',
  'TP. Hồ Chí Minh',
  'CX-5',
  'Hoà Bình',
];
const choices = NAMES.map((name) => ({ name }));
const found = (typed) => matchChoices(choices, typed).map(({ name }) => name);

test('a whole name comes first, then typed accents', () => {
  expect(found('quan 1')).toEqual(['Quận 1', 'Quận 10']);
  expect(found('thành')).toEqual(['Xã Tân Thành', 'Xã Tân Thạnh']);
});

test.each([
  ['quan 1', 'Quận 1'],
  ['xã tân thành', 'Xã Tân Thành'],
  ['ho chi minh', 'TP. Hồ Chí Minh'],
  ['cx5', 'CX-5'],
  ['Hòa Bình', 'Hoà Bình'],
  ['xa tan thanh', undefined],
  ['quan', undefined],
  ['?', undefined],
])('"%s" means %s', (typed, name) => {
  expect(choiceMeantBy(choices, typed)?.name).toBe(name);
});

test('every beginning of a name finds it, in any spelling', () => {
  const spellings = [foldText, (text) => text.toUpperCase(), (text) => text.normalize('NFD')];
  fc.assert(
    fc.property(
      fc.constantFrom(...NAMES),
      fc.nat(16),
      fc.constantFrom(...spellings),
      (name, length, spell) => {
        expect(found(spell(name.slice(0, length)))).toContain(name);
      },
    ),
    { seed: 1 },
  );
});

test('words typed side by side win over a name that only has them scattered', () => {
  const wards = [{ name: 'Phường Tân Thuận' }, { name: 'Phường Phú Thuận' }];
  expect(choiceMeantBy(wards, 'phu thuan')).toBe(wards[1]);
});

test.each([
  ['hcm', 'TP. Hồ Chí Minh'],
  ['TP.HCM', 'TP. Hồ Chí Minh'],
  ['Sài Gòn', 'TP. Hồ Chí Minh'],
  ['brvt', 'Bà Rịa - Vũng Tàu'],
  ['q10', 'Quận 10'],
  ['hn', undefined],
])('the short name "%s" means %s', (typed, name) => {
  const places = [
    'TP. Hồ Chí Minh',
    'Bà Rịa - Vũng Tàu',
    'Quận 1',
    'Quận 10',
    'Hà Nội',
    'Hà Nam',
  ].map((name) => ({ name, aliases: name === 'TP. Hồ Chí Minh' ? ['Sài Gòn'] : [] }));
  expect(choiceMeantBy(places, typed)?.name).toBe(name);
});

test('a nickname counts only where the choice lists it', () => {
  expect(matchChoices(choices, 'sai gon')).toEqual([]);
});
