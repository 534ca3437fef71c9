import {
  type City,
  type District,
  findSearchPlace,
  type PlaceIds,
  type Ward,
} from '@chophien/domain';
import type { Ad, Random } from '@chophien/domain/samples';
import { listCities, resolvePlace, STARTER_STREETS, wardsOf } from '../place';

/** How many times busier than an ordinary province, by city id. */
const BUSY_CITIES: Record<number, number> = {
  79: 90, // Hồ Chí Minh
  1: 52, // Hà Nội
  48: 14, // Đà Nẵng
  74: 10, // Bình Dương
  75: 7, // Đồng Nai
  31: 6, // Hải Phòng
  92: 6, // Cần Thơ
  56: 4, // Khánh Hòa
  68: 4, // Lâm Đồng
  77: 4, // Bà Rịa - Vũng Tàu
};

export interface DemoPlace {
  city: City;
  district: District;
  ward: Ward;
  ids: PlaceIds;
}

/** Towns post far more than the countryside. A district without wards is an island, and is skipped. */
function districtWeight({ id, name }: District): number {
  if (!wardsOf(id)?.length) return 0;
  return /^(Huyện|Thị xã)/.test(name) ? 1 : 8;
}

function toPlace(city: City, district: District, ward: Ward): DemoPlace {
  const ids = resolvePlace({ city_id: city.id, district_id: district.id, ward_id: ward.id });
  if (!ids.ok) throw new Error(`The place module refuses its own ward ${ward.id}`);
  return { city, district, ward, ids: ids.value };
}

export function createPlacePicker(random: Random): () => DemoPlace {
  const cities = listCities().map((city) => {
    const districts = city.districts.map((each) => [each, districtWeight(each)] as const);
    return [{ city, districts }, BUSY_CITIES[city.id] ?? 1] as const;
  });

  return () => {
    const { city, districts } = random.weighted(cities);
    const district = random.weighted(districts);
    return toPlace(city, district, random.pick(wardsOf(district.id) ?? []));
  };
}

/** One for each ward of a district. */
export function placesIn(districtId: number): DemoPlace[] {
  const directory = { categories: [], cities: listCities() };
  const { city, district } = findSearchPlace({ district_id: districtId }, directory);
  if (!city || !district) return [];
  return (wardsOf(districtId) ?? []).map((ward) => toPlace(city, district, ward));
}

/** The id of the street that an ad says it is on. */
export function streetNamedIn({ title, body }: Ad, districtId: number): number | null {
  const street = STARTER_STREETS.find(
    ({ district_id, name }) =>
      district_id === districtId && `${title}\n${body}`.includes(`đường ${name}`),
  );
  return street?.id ?? null;
}
