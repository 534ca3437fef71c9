import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldText } from '../text/fold';
import { findBannedWords } from './findBannedWords';
import { phraseKey } from './letters';
import { starterBannedTerms } from './starterTerms';

const TERMS = starterBannedTerms();
const SEEDED = { seed: 6, numRuns: 150 };

const found = (body, terms = TERMS) =>
  findBannedWords({ title: '', body }, terms).map(({ start, end }) => body.slice(start, end));

describe('a banned term is found', () => {
  test.each([
    ['Cần bán SÚNG HƠI mới', 'bán SÚNG HƠI'],
    ['co ban can sa gia re', 'can sa'],
    ['Có ma tuý đá', 'ma tuý'],
    ['Có m4 túy đá', 'm4 túy'],
    ['Có matuy đây', 'matuy'],
    ['Có c.ầ.n s.a khô', 'c.ầ.n s.a'],
    ['Có cần_sa khô', 'cần_sa'],
    ['Có s ú n g đẹp', 's ú n g'],
    ['Có sú*ng đẹp', 'sú*ng'],
    ['Có súngggg đẹp', 'súngggg'],
    ['Máy v@pe mới', 'v@pe'],
    ['Máy vаpе mới', 'vаpе'],
    ['Máy 𝐯𝐚𝐩𝐞 mới', '𝐯𝐚𝐩𝐞'],
    ['Máy va\u200dpe mới', 'va\u200dpe'],
    ['Có thuôc la điên tử', 'thuôc la điên tử'],
    ['Giao pháo🧨tận nơi', 'pháo'],
    ['Túi rep 1:1 đẹp', 'rep 1:1'],
    ['Súng bắn keo, tặng kèm súng săn', 'súng săn'],
  ])('in “%s”', (text, match) => {
    expect(found(text)).toEqual([match]);
  });

  test('in any case, Unicode form or without accents, for every starter term', () => {
    const forms = [(text) => text, (text) => text.toUpperCase(), (text) => text.normalize('NFD')];
    for (const { term } of TERMS) {
      for (const form of forms) expect(found(`Cần ${form(term)}!`), term).toEqual([form(term)]);
    }
    const missed = TERMS.filter(({ term }) => found(`Xem ${foldText(term)}!`).length === 0);
    // Without accents, these are everyday words: "bản thân", "để thuê", "đời mới".
    expect(missed.map(({ term }) => term)).toMatchInlineSnapshot(`
      [
        "khí cười",
        "mã tấu",
        "dao găm",
        "pháo hoa",
        "bán rượu",
        "mật gấu",
        "đồi mồi",
        "khỉ con",
        "bán thận",
        "mua thận",
        "đẻ thuê",
        "hàng giả",
        "hàng lậu",
        "nhập lậu",
        "tiền giả",
        "giấy tờ giả",
        "bằng lái giả",
        "biển số giả",
      ]
    `);
  });

  test('whatever symbol parts its letters', () => {
    const plain = TERMS.filter(({ except }) => except.length === 0);
    fc.assert(
      fc.property(fc.constantFrom(...plain), fc.constantFrom(...'.-_*/'), ({ term }, symbol) => {
        const disguised = term.replace(/(?<=\p{L})(?=\p{L})/gu, symbol);
        expect(found(`Xem ${disguised} nhé`)).toEqual([disguised]);
      }),
      SEEDED,
    );
  });
});

test.each([
  'Bán súng bắn keo và súng phun sơn',
  'ban sung ban keo',
  'Nhà đẹp, gia đình sung túc',
  'nha dep gia dinh sung tuc, bo sung noi that',
  'Cà pháo muối, áo phao, phao bơi',
  'ca phao muoi',
  'Căn hộ view pháo hoa, gần Pháo Đài Láng',
  'Chậu hoa súng, lược sừng trâu',
  'Giá mềm, ai cần. Sa bàn đẹp',
  'Xe đời mới, xe doi moi',
  'Nhà để thuê, hợp bạn thân ở chung',
  'Cửa hàng giá rẻ, cua hang gia re',
  'Nói không với hàng giả. Không hút thuốc lá',
  'Bán thân máy, bán than củi, mặt tiền gia đình, biển số Gia Lai, hàng gia công',
  'Sam sung A52',
  'Nha Go Vap,3 tang',
  'Samsung, vapor, vapers',
  'Thu nhập lâu dài, thu nhap lau dai',
])('“%s” is innocent', (text) => {
  expect(found(text)).toEqual([]);
});

test('a term is only text, never a pattern', () => {
  const terms = [{ term: 'a.*b', group: 'other', except: [] }];
  expect(found('a xyz b', terms)).toEqual([]);
});

test('flags lie inside any text, in order and apart', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...TERMS.map(({ term }) => term)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const body = pieces.join(' ');
      let reached = 0;
      for (const { start, end } of findBannedWords({ title: '', body }, TERMS)) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(end).toBeGreaterThan(start);
        reached = end;
      }
      expect(reached).toBeLessThanOrEqual(body.length);
    }),
    SEEDED,
  );
});

test('one phrase has one key, and no two starter terms share one', () => {
  expect(phraseKey(' Ma  TUÝ'.normalize('NFD'))).toBe(phraseKey('ma túy'));
  expect(phraseKey('sừng')).not.toBe(phraseKey('súng'));
  expect(new Set(TERMS.map(({ term }) => phraseKey(term))).size).toBe(TERMS.length);
});
