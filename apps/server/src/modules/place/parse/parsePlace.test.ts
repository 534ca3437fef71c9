import { foldText } from '@chophien/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describePlace, parsePlace, resolvePlace } from '..';
import { districts, newWards, wards } from '../gazetteer';

const HCM = 'TP. Hồ Chí Minh';

describe('parsePlace', () => {
  it.each([
    [HCM, ['Tp Hồ Chí Minh', 'TP.HCM', 'tphcm', 'Sài Gòn', 'Ho Chi Minh City, Vietnam']],
    [`Quận 7, ${HCM}`, ['q7 tphcm', 'Q.07 - HCM', 'Quận 7', 'Hồ Chí Minh: Quận 7', 'quận 7 | sg']],
    [`Thành phố Thủ Đức, ${HCM}`, ['Quận 2, Hồ Chí Minh', 'Q9', 'Quận Thủ Đức', 'TP. Thủ Đức']],
    [`Phường Bến Nghé, Quận 1, ${HCM}`, ['12/3 Lê Lợi, P. Bến Nghé, Q1, TP.HCM, Việt Nam']],
    [`Phường 12, Quận 10, ${HCM}`, ['p12 q10 hcm', 'F12, Quận 10']],
    ['Hà Nội', ['Hanoi', 'HN', 'Đường Hai Bà Trưng, Hà Nội', 'Hà Nội, Hà Nội']],
    ['Huyện Thanh Trì, Hà Nội', ['Thanh Trì', 'thanh tri ha noi']],
    ['Quận Hoàng Mai, Hà Nội', ['Quận Hoàng Mai']],
    ['Thành phố Biên Hòa, Đồng Nai', ['Biên Hoà; Đồng Nai', 'BIÊN HÒA'.normalize('NFD')]],
    ['Thành phố Quy Nhơn, Bình Định', ['Qui Nhơn, Bình Định']],
    ["Huyện Cư M'gar, Đắk Lắk", ['Cư Mgar, Đắc Lắc', 'Cư M’gar, Daklak']],
    ['Thị xã Hòa Thành, Tây Ninh', ['Huyện Hòa Thành, Tây Ninh']],
    ['Huyện Long Đất, Bà Rịa - Vũng Tàu', ['Đất Đỏ, Bà Rịa-Vũng Tàu', 'Long Điền, Vũng Tàu']],
    ['Huyện Đạ Huoai, Lâm Đồng', ['Đạ Tẻh, Lâm Đồng', 'Đạ Huoai']],
    ['Thành phố Vũng Tàu, Bà Rịa - Vũng Tàu', ['Vũng Tàu', 'Vũng Tàu, BRVT']],
    ['Thành phố Bắc Giang, Bắc Giang', ['Bắc Giang, Bắc Giang', 'TP Bắc Giang']],
    ['Huyện Hòa Bình, Bạc Liêu', ['Hoà Bình, Bạc Liêu']],
    ['Huyện Nho Quan, Ninh Bình', ['Nho Quan Ninh Binh']],
    ['Thành phố Dĩ An, Bình Dương', ['Dĩ An, TP HCM', 'Phường Dĩ An, TP HCM (Bình Dương cũ)']],
    ['Bắc Giang và Hà Nội', ['Bắc Giang, Hà Nội', 'Bắc Giang và Hà Nội', 'Bắc Giang / HN']],
    ['Hà Nội và 2 nơi khác', ['Hà Nội & 2 nơi khác', 'ha noi va 2 noi khac']],
    ['Đồng Tháp (mới)', ['Đồng Tháp mới', 'Tỉnh Đồng Tháp (mới)']],
  ])('reads %s', (address, texts) => {
    for (const text of texts) {
      const reading = parsePlace(text);
      expect(reading, text).toEqual({ ok: true, value: expect.anything() });
      expect(describePlace(reading.value).address, text).toBe(address);
    }
  });

  it('prefers a new ward in brackets to the default successor', () => {
    for (const ward of ['Phường Sài Gòn', 'Phường Tân Định']) {
      const { value } = parsePlace(
        `Phường Đa Kao, Quận 1, Tp Hồ Chí Minh (${ward}, TP Hồ Chí Minh mới)`,
      );
      expect(describePlace(value)).toMatchObject({
        address: `Phường Đa Kao, Quận 1, ${HCM}`,
        new_address: `${ward}, ${HCM}`,
      });
    }
  });

  it('gives a new ward a district only when it lies in just one', () => {
    expect(parsePlace('Phường Sài Gòn, TP HCM').value.district_id).toBe(760);
    const { value } = parsePlace('Phường Hồng Hà, Hà Nội');
    expect(value).toMatchObject({ district_id: null, new_ward_id: expect.any(Number) });
  });

  it.each([
    ['Phường 99, Bình Thạnh, HCM', 'Phường 99', `Quận Bình Thạnh, ${HCM}`],
    ['Thành phố Huế, Thừa Thiên Huế', 'Thành phố Huế', 'Huế'],
    ['Quận 1, Quận 3', 'Quận 1', `Quận 3, ${HCM}`],
  ])('reports the part of %s that it leaves out', (text, unplaced, address) => {
    const reading = parsePlace(text);
    expect([reading.unplaced, describePlace(reading.value).address]).toEqual([unplaced, address]);
  });

  it.each([
    ['empty', [' ']],
    ['too_long', ['Hà Nội, '.repeat(200)]],
    ['unknown', ['Nhật Bản', 'Hà Nội, Tokyo', '7', '???']],
    [
      'unknown_district',
      ['Quận 13, HCM', 'Cầu Giấy, Đà Nẵng', 'Hà Nội, Quận 7', 'Gò Vấp, Bình Dương'],
    ],
    ['unknown_district', ['Quận Lạ, Đường Láng, Hà Nội', `Lạ, ${'Tỉnh Hà Nam '.repeat(60)}`]],
    ['ambiguous', ['Châu Thành', 'Hoàng Mai', 'thanh tri', 'Cao Lãnh, Đồng Tháp', 'Phường 1, HCM']],
    ['conflicting_addresses', ['Quận 1, HCM (Phường Ba Đình, Hà Nội mới)']],
  ])('refuses with the cause %s', (cause, texts) => {
    expect(texts.map((text) => parsePlace(text).cause)).toEqual(texts.map(() => cause));
  });

  it('reads the full address of every ward in both systems', () => {
    const misread = (key, id, ...units) =>
      parsePlace(units.map(({ name }) => name).join(', ')).value?.[key] !== id;
    const faults = [
      ...[...wards.values()].filter((w) =>
        misread('ward_id', w.id, w, w.district, w.district.city),
      ),
      ...[...newWards.values()].filter((w) => misread('new_ward_id', w.id, w, w.province)),
    ];
    expect(faults.map(({ name }) => name)).toEqual([]);
  }, 60_000);

  it('reads any district in any case, accent form and separator', () => {
    const respell = fc.constantFrom(
      foldText,
      (t) => t.toUpperCase(),
      (t) => t.normalize('NFD'),
    );
    const separator = fc.constantFrom(', ', ',', ' - ', ' ', ' / ', ';');
    fc.assert(
      fc.property(fc.constantFrom(...districts.keys()), respell, separator, (id, change, gap) => {
        const { name, city } = districts.get(id);
        expect(parsePlace(change(name + gap + city.name)).value?.district_id).toBe(id);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('only ever answers units that belong together', () => {
    const names = ['Hà Nội', 'HCM', 'Quận 1', 'Phường 1', 'Huế', 'Dĩ An', 'Sài Gòn', 'Ba Đình'];
    const piece = fc.constantFrom(...names, ',', '(', ')', 'mới', 'cũ', 'TP', 'và');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
        const reading = parsePlace(pieces.join(' '));
        fc.pre(reading.ok);
        expect(reading.value).toMatchObject(resolvePlace(reading.value).value);
      }),
      { seed: 2, numRuns: 300 },
    );
  });
});
