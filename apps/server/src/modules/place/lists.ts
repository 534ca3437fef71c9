import { type City, type NewWard, type Province, slugify, type Ward } from '@chophien/domain';
import { cities, districts, provinces } from './gazetteer';
import { provinceLabel, splitName } from './names';

const BIG_CITIES = ['Hà Nội', 'Hồ Chí Minh', 'Đà Nẵng', 'Hải Phòng', 'Cần Thơ', 'Huế'];

const collator = new Intl.Collator('vi', { numeric: true });

/** By proper name, with numbers in their natural order: Quận 3, Quận 10, Huyện Bình Chánh. */
function sorted<T extends { name: string }>(units: Iterable<T>, first: string[] = []): T[] {
  return [...units]
    .map((unit) => {
      const { proper } = splitName(unit.name);
      return { unit, proper, rank: first.includes(proper) ? first.indexOf(proper) : first.length };
    })
    .sort((a, b) => a.rank - b.rank || collator.compare(a.proper, b.proper))
    .map(({ unit }) => unit);
}

const CITY_LIST: City[] = sorted(cities.values(), BIG_CITIES).map((city) => ({
  id: city.id,
  name: provinceLabel(city),
  slug: slugify(splitName(city.name).proper),
  new_province_id: city.province.id,
  districts: sorted(city.districts).map(({ id, name }) => ({ id, name, slug: slugify(name) })),
}));

const PROVINCE_LIST: Province[] = sorted(provinces.values(), BIG_CITIES).map((province) => ({
  id: province.id,
  name: provinceLabel(province),
}));

/** The 63 former provinces with their districts, big cities first. */
export function listCities(): City[] {
  return CITY_LIST;
}

/** The 34 provinces in force since 1 July 2025, big cities first. */
export function listProvinces(): Province[] {
  return PROVINCE_LIST;
}

/** Empty for an island; undefined for an unknown district. */
export function wardsOf(districtId: number): Ward[] | undefined {
  const district = districts.get(districtId);
  if (!district) return undefined;

  return sorted(district.wards).map(({ id, name, successor }) => ({
    id,
    name,
    new_ward_id: successor.id,
    new_ward_name: successor.name,
  }));
}

export function newWardsOf(provinceId: number): NewWard[] | undefined {
  const province = provinces.get(provinceId);
  if (!province) return undefined;

  return sorted(province.wards).map(({ id, name, former }) => ({
    id,
    name,
    former: former.map(({ district, ward }) => ({
      city_id: district.city.id,
      district_id: district.id,
      ward_id: ward?.id ?? null,
    })),
  }));
}

export function provinceOfCity(cityId: number): number | undefined {
  return cities.get(cityId)?.province.id;
}
