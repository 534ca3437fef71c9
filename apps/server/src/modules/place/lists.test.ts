import { describe, expect, it } from 'vitest';
import { listCities, listProvinces, newWardsOf, provinceOfCity, wardsOf } from './lists';

const districts = listCities().flatMap((city) => city.districts);
const wards = districts.flatMap(({ id }) => wardsOf(id));
const newWards = listProvinces().flatMap(({ id }) => newWardsOf(id));
const countIds = (units) => new Set(units.map(({ id }) => id)).size;

describe('the gazetteer', () => {
  it('holds every unit of both systems once', () => {
    const all = [listCities(), districts, wards, listProvinces(), newWards];
    expect(all.map(countIds)).toEqual([63, 696, 10_035, 34, 3321]);
    expect(all.map(({ length }) => length)).toEqual([63, 696, 10_035, 34, 3321]);
  });

  it('has clean, composed names', () => {
    const names = [...districts, ...wards, ...newWards].map(({ name }) => name);
    const clean = /^(Quận|Huyện|Thị xã|Thành phố|Phường|Xã|Thị trấn|Đặc khu)( \S+)+$/;
    expect(names.filter((name) => name !== name.normalize('NFC') || !clean.test(name))).toEqual([]);
  });

  it('puts each former province wholly in one new province', () => {
    const strays = listProvinces().flatMap(({ id }) =>
      newWardsOf(id).filter(({ former }) =>
        former.some(({ city_id }) => provinceOfCity(city_id) !== id),
      ),
    );
    expect(strays).toEqual([]);
    const merged = listCities().filter((city) => city.new_province_id === 79);
    expect(merged.map(({ name }) => name)).toEqual([
      'TP. Hồ Chí Minh',
      'Bà Rịa - Vũng Tàu',
      'Bình Dương',
    ]);
  });

  it.each([
    [30901, 30886],
    [30913, 30910],
    [23938, 23737],
  ])('corrects the successor of ward %i', (id, successor) => {
    expect(wards.find((ward) => ward.id === id).new_ward_id).toBe(successor);
  });

  it('gives the five islands a successor but no wards', () => {
    const islands = districts.filter(({ id }) => wardsOf(id).length === 0).map(({ id }) => id);
    const zones = newWards.flatMap(({ former }) =>
      former.filter(({ ward_id }) => ward_id === null),
    );
    expect(islands.sort()).toEqual([318, 471, 498, 536, 755]);
    expect(zones.map(({ district_id }) => district_id).sort()).toEqual(islands);
  });

  it('keeps a reused code apart in the two systems', () => {
    expect(wards.find(({ id }) => id === 26740).name).toBe('Phường Bến Nghé');
    expect(newWards.find(({ id }) => id === 26740).name).toBe('Phường Sài Gòn');
  });

  it('lists big cities first, and numbered districts in their natural order', () => {
    const [hanoi, saigon] = listCities();
    expect([hanoi.slug, saigon.slug, listCities()[6].name]).toEqual([
      'ha-noi',
      'ho-chi-minh',
      'An Giang',
    ]);
    expect(saigon.districts.slice(5, 8).map(({ slug }) => slug)).toEqual([
      'quan-7',
      'quan-8',
      'quan-10',
    ]);
  });

  it('has slugs that are unique among their siblings', () => {
    for (const siblings of [listCities(), ...listCities().map((city) => city.districts)]) {
      expect(new Set(siblings.map(({ slug }) => slug)).size).toBe(siblings.length);
    }
  });

  it('answers undefined for an unknown id', () => {
    expect([wardsOf(9999), newWardsOf(74), provinceOfCity(3)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

it('tone marks stand in one place, whichever the source used', () => {
  const names = listCities().flatMap((city) => [city, ...city.districts].map(({ name }) => name));
  expect(names).toEqual(
    expect.arrayContaining(['Hòa Bình', 'Quận Bình Thủy', 'Huyện Quỳ Châu', 'Quận Hoàn Kiếm']),
  );
  expect(names.filter((name) => /(o[àáảãạ]|(?<!q)u[ỳýỷỹỵ])( |$)/i.test(name))).toEqual([]);
});
