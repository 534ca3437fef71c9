import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brandsOf, postingConfigFor, SUBCATEGORY } from '../catalog';
import { CATEGORY } from '../category/ids';
import { LISTING_LIMITS } from '../posting/input';
import { SAMPLE_CITIES } from '../samples';
import { foldText } from '../text/fold';
import { formatNumber } from '../text/number';
import { readPastedAd } from '.';

const read = (text, categoryId?) => readPastedAd(text, { cities: SAMPLE_CITIES, categoryId });
const { propertySale: sale, propertyRent: rent, car, motorbike, jobDescription: job } = CATEGORY;
const idOf = (parent, name) => brandsOf(parent).find((it) => it.name === name).id;

const HOUSE = `🔥🔥 Bán nhà hẻm xe hơi Gò Vấp, TP.HCM 🔥
- Diện tích 4x15, 1 trệt 2 lầu, 3PN, 2WC
- Đang cho thuê 18 triệu/tháng, gần Quận 1
- Giá 6 tỷ 9 thương lượng
☎️ 0912.345.678`;

test('a whole ad fills the form', () => {
  expect(read(HOUSE)).toEqual({
    category_id: sale,
    root_id: CATEGORY.property,
    title: 'Bán nhà hẻm xe hơi Gò Vấp, TP.HCM',
    body: HOUSE,
    price: { amount: 6_900_000_000, unit: 'total' },
    attributes: {
      property_type: 2537,
      area: 60,
      width: 4,
      length: 15,
      rooms: 3,
      toilets: 2,
      floors: 3,
    },
    city_id: 79,
    district_id: 764,
  });
});

test.each([
  ['capitals', HOUSE.toUpperCase()],
  ['decomposed accents', HOUSE.normalize('NFD')],
  ['no accents', foldText(HOUSE)],
  ['Windows line ends after empty lines', `\r\n\r\n${HOUSE.replaceAll('\n', '\r\n')}`],
  ['styled letters', HOUSE.replace('Bán', '𝐁𝐚́𝐧')],
])('it reads the same with %s', (_name, text) => {
  const facts = ({ title, body, ...rest }) => ({ ...rest, title: foldText(title) });
  expect(facts(read(text))).toEqual(facts(read(HOUSE)));
});

test.each([
  ['Cho thuê phòng có máy lạnh, tủ lạnh', rent],
  ['Phòng 25m2 có máy giặt riêng', rent],
  ['Cho thuê căn hộ đường Lũy Bán Bích', rent],
  ['Nhà 4 tầng đang cho thuê, sổ hồng riêng', sale],
  ['Hẻm ô tô, 50m2, nhỉnh 5 tỷ', sale],
  ['Vios 2018 số sàn', car],
  ['Xe Lead đỏ còn zin', motorbike],
  ['Nhân viên kinh doanh ô tô Toyota', job],
  ['Cho thuê xe Innova 7 chỗ', SUBCATEGORY.travel],
  ['Nhận sửa máy lạnh tại nhà', SUBCATEGORY.repair],
  ['Dọn nhà nên thanh lý tủ lạnh', SUBCATEGORY.fridge],
  ['Pass iPhone 13 Pro Max', SUBCATEGORY.phone],
  ['Mũ bảo hiểm đi xe máy', undefined],
  ['Honda đời 2019', undefined],
  ['Cần bán gấp, ai cần thì nhắn', undefined],
])('the category of "%s"', (text, id) => expect(read(text).category_id).toBe(id));

describe('prices', () => {
  test.each([
    [sale, '7ty9', 7_900_000_000],
    [sale, 'giá 5.990 tỷ', 5_990_000_000],
    [sale, '2 Tỷ 90 Triệu', 2_090_000_000],
    [sale, '5 tỷ 3 tầng', 5_000_000_000],
    [sale, '5 tỷ 4x15', 5_000_000_000],
    [sale, '3 tỏi rưỡi', 3_500_000_000],
    [sale, 'Giảm 500 triệu còn 8,2 tỷ', 8_200_000_000],
    [sale, 'Nhỉnh 5 tỷ\nGiá 5,15 tỷ', 5_150_000_000],
    [sale, 'Dòng tiền 150tr, giá 30 tỷ (120tr/m2)', 30_000_000_000],
    [rent, '4tr5/tháng, cọc 9 triệu, điện 4k', 4_500_000],
    [car, 'Trả trước chỉ 120 triệu. Giá 455.000.000đ', 455_000_000],
    [motorbike, 'Đi 40k km, bán 18 củ', 18_000_000],
    [SUBCATEGORY.television, 'Tivi 4K mua 12tr, nay pass 900k', 900_000],
  ])('in %i, "%s"', (id, text, amount) => expect(read(text, id).price?.amount).toBe(amount));

  test.each([
    [sale, '7.x tỷ'],
    [sale, 'giá 5 tỷ x'],
    [sale, '6 tỷ 5xx'],
    [sale, 'Nhỉnh 6 tỷ'],
    [sale, 'từ 3 - 5 tỷ'],
    [sale, 'Nhà 5T giá tốt'],
    [sale, 'giá 7t9'],
    [sale, 'Thu nhập 120 triệu/tháng'],
    [sale, 'Căn A 3 tỷ, căn B 4 tỷ'],
    [rent, 'Phòng 3tr - 5tr'],
    [rent, '500k/đêm'],
    [car, '3xx triệu'],
    [car, 'odo 40k km'],
    [motorbike, 'Xe 2019 cũ, gọi 0903.111.000'],
  ])('in %i, "%s" gives none', (id, text) => expect(read(text, id).price).toBeUndefined());

  test('a price for each square metre keeps its unit', () => {
    expect(read('Bán đất 45tr/m²').price).toEqual({ amount: 45_000_000, unit: 'm2' });
  });

  test('an exact price is found among any of the other figures of an ad', () => {
    const others = ['4x18', '5 tầng', 'HĐT 35tr/tháng', 'hẻm 6m', 'LH 0912 345 678', '72m2', '4PN'];
    const spellings = [
      (millions) => `${formatNumber(millions / 1000)} tỷ`,
      (millions) => `${millions / 1000}ty`,
      (millions) => `${Math.floor(millions / 1000)} tỉ ${millions % 1000} triệu`,
      (millions) => `${formatNumber(millions * 1_000_000)} đ`,
    ];
    fc.assert(
      fc.property(
        fc.integer({ min: 1001, max: 99_999 }),
        fc.constantFrom(...spellings),
        fc.shuffledSubarray(others),
        fc.nat(),
        fc.constantFrom(' - ', ', ', '\n', ' | '),
        (millions, spell, parts, at, separator) => {
          const text = parts.toSpliced(at % (parts.length + 1), 0, spell(millions)).join(separator);
          expect(read(text, sale).price?.amount).toBe(millions * 1_000_000);
        },
      ),
      { seed: 6, numRuns: 150 },
    );
  });
});

test.each([
  ['4m5 x 20m', { area: 90, width: 4.5, length: 20 }],
  ['ngang 5 dài 20', { area: 100, width: 5, length: 20 }],
  ['DT 48m2 (4*12,5), sàn 150m2', { area: 48, width: 4, length: 12.5 }],
  ['60M2 - 4 TẦNG', { area: 60, floors: 4 }],
  ['5T, 60m, ở tầng 3, 2-3 PN', {}],
  ['30m2, 45m2 hoặc 70m2', {}],
])('a home of "%s"', (text, attributes) => expect(read(text, sale).attributes).toEqual(attributes));

test('a vehicle has its brand, model, year and distance', () => {
  const honda = idOf(motorbike, 'Honda');
  expect(read('Bán airblade đời 2019, odo 2v5, bảo hiểm tới 2027').attributes).toEqual({
    brand_id: honda,
    model_id: idOf(honda, 'Air Blade'),
    vehicle_year: 2019,
    mileage: 25_000,
  });
  expect(read('Mazda CX5 2021 AT 40k km').attributes).toMatchObject({
    mileage: 40_000,
    gearbox: 1,
  });
  expect(read('Peugeot 2008 sản xuất 2022').attributes.vehicle_year).toBe(2022);
  expect(read('Vios 2015 hoặc 2016, đi hơn 5 vạn').attributes).toEqual({
    brand_id: expect.any(Number),
    model_id: expect.any(Number),
  });
});

test('a phone has its brand by its model', () => {
  const apple = idOf(SUBCATEGORY.phone, 'Apple');
  expect(read('iphone 13 promax 256GB').attributes).toEqual({
    brand_id: apple,
    model_id: idOf(apple, 'iPhone 13 Pro Max'),
  });
});

test.each([
  ['Lương 8tr - 12tr', { min: 8_000_000, max: 12_000_000, currency: 'VND' }],
  ['Thu nhập: 30 - 40M', { min: 30_000_000, max: 40_000_000, currency: 'VND' }],
  ['lương upto 1.500 USD', { min: null, max: 1500, currency: 'USD' }],
  ['Lương từ 9 triệu/tháng', { min: 9_000_000, max: null, currency: 'VND' }],
  ['Lương 25k/giờ', undefined],
  ['Lương cứng 7 triệu, thu nhập 15 - 20 triệu', undefined],
])('the salary in "%s"', (text, salary) => expect(read(text, job).salary).toEqual(salary));

test.each([
  ['Q.7', 79, 778],
  ['Cầu Giấy, Hà Nội', 1, 5],
  ['Bình Thạnh, giáp Q1', 79, 765],
  ['Quận 1 hoặc Quận 7', 79, undefined],
  ['Hà Nội hoặc TP.HCM', undefined, undefined],
  ['Xe biển Hà Nội', undefined, undefined],
  ['Audi Q7', undefined, undefined],
])('the place in "%s"', (text, city, district) => {
  const { city_id, district_id } = read(text);
  expect([city_id, district_id]).toEqual([city, district]);
});

test('any text gives a title within the limit, and only answers that the form takes', () => {
  const piece = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(...HOUSE.split(' ')));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
      const { title, category_id, attributes } = read(pieces.join(' '));
      const keys = postingConfigFor(category_id)?.fields.map(({ key }) => key) ?? [];
      expect(title.length).toBeLessThanOrEqual(LISTING_LIMITS.title);
      expect(keys).toEqual(expect.arrayContaining(Object.keys(attributes)));
    }),
    { seed: 6, numRuns: 100 },
  );
});
