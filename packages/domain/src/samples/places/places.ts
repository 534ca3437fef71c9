import type { City, District, NewWard, Province, Ward } from '../../place/schemas';
import type { Random } from '../random';
import { spoken } from './market';
import { SAMPLE_CITIES, WARD_ROWS } from './units';

export interface SamplePlace {
  city: City;
  district: District;
  ward: Ward;
}

export const SAMPLE_PROVINCES: Province[] = [
  { id: 79, name: 'TP. Hồ Chí Minh' },
  { id: 1, name: 'Hà Nội' },
  { id: 48, name: 'Đà Nẵng' },
];

export function sampleWards(districtId: number): Ward[] {
  return (WARD_ROWS[districtId] ?? []).map(([id, name, new_ward_id, new_ward_name]) => ({
    id,
    name,
    new_ward_id,
    new_ward_name,
  }));
}

function allPlaces(): SamplePlace[] {
  return SAMPLE_CITIES.flatMap((city) =>
    city.districts.flatMap((district) =>
      sampleWards(district.id).map((ward) => ({ city, district, ward })),
    ),
  );
}

export function sampleNewWards(provinceId: number): NewWard[] {
  const wards = new Map<number, NewWard>();
  for (const { city, district, ward } of allPlaces()) {
    if (city.new_province_id !== provinceId) continue;
    const merged = wards.get(ward.new_ward_id) ?? {
      id: ward.new_ward_id,
      name: ward.new_ward_name,
      former: [],
    };
    merged.former.push({ city_id: city.id, district_id: district.id, ward_id: ward.id });
    wards.set(merged.id, merged);
  }
  return [...wards.values()];
}

export function pickPlace(random: Random): SamplePlace {
  return random.pick(allPlaces());
}

export function placeOfWard(wardId: number): SamplePlace {
  const place = allPlaces().find(({ ward }) => ward.id === wardId);
  if (!place) throw new Error(`Ward ${wardId} is not among the samples.`);
  return place;
}

/** The fields of a listing that say where it is. */
export function describePlace({ city, district, ward }: SamplePlace) {
  const province = SAMPLE_PROVINCES.find(({ id }) => id === city.new_province_id) ?? city;
  return {
    city_id: city.id,
    district_id: district.id,
    ward_id: ward.id,
    new_province_id: city.new_province_id,
    new_ward_id: ward.new_ward_id,
    location: `${spoken(district.name)}, ${city.name}`,
    address: `${ward.name}, ${district.name}, ${city.name}`,
    new_address: `${ward.new_ward_name}, ${province.name}`,
  };
}
