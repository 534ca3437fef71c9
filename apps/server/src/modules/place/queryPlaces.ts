import type { SearchFilters } from '@chophien/domain';
import type { QueryPlace } from '@chophien/domain/query';
import {
  type CityUnit,
  cities,
  type DistrictUnit,
  districts,
  type NewWardUnit,
  newWards,
  type ProvinceUnit,
  provinces,
  type WardUnit,
  wards,
} from './gazetteer';
import { provinceLabel, shortDistrictLabel, splitName } from './names';
import { CITY_ALIASES, DISTRICT_ALIASES, FORMER_DISTRICTS } from './parse/aliases';

const SHORT_KINDS = new Map([
  ['thành phố', ['tp']],
  ['quận', ['q']],
  ['thị xã', ['tx']],
  ['phường', ['p', 'f']],
  ['thị trấn', ['tt']],
]);

/** Hà Nội, Đà Nẵng, Bình Dương and Hồ Chí Minh, whose districts everybody knows by name alone. */
const WELL_KNOWN_CITY_IDS = [1, 48, 74, 79];

function withKinds(name: string, proper = splitName(name).proper): string[] {
  const { kind } = splitName(name);
  return [kind, ...(SHORT_KINDS.get(kind) ?? [])].map((written) => `${written} ${proper}`);
}

function cityNames({ id, name }: CityUnit | ProvinceUnit): string[] {
  const propers = [splitName(name).proper, ...(CITY_ALIASES.get(id) ?? [])];
  return propers.flatMap((proper) => [proper, ...withKinds(name, proper)]);
}

const cityIds = (city: CityUnit) => ({ new_province_id: city.province.id, city_id: city.id });
const districtIds = ({ id, city }: DistrictUnit) => ({ ...cityIds(city), district_id: id });

function toProvince(province: ProvinceUnit): QueryPlace {
  const { name, cities: merged } = province;
  const namesake = merged.find((city) => provinceLabel(city) === provinceLabel(province));
  return {
    label: `${provinceLabel(province)} (mới)`,
    level: 'new_province_id',
    ids: { new_province_id: province.id },
    // Without its kind, "Hà Nội mới" is more often the start of "mới xây".
    names: cityNames(namesake ?? province)
      .filter(
        (written) =>
          merged.length > 1 &&
          withKinds(name, '').some((it) => written.toLowerCase().startsWith(it.trim())),
      )
      .map((written) => `${written} mới`),
  };
}

function toCity(city: CityUnit): QueryPlace {
  return {
    label: provinceLabel(city),
    level: 'city_id',
    ids: cityIds(city),
    names: cityNames(city),
  };
}

function toDistrict(district: DistrictUnit): QueryPlace {
  const formerNames = [...FORMER_DISTRICTS, ...DISTRICT_ALIASES]
    .filter(([, ids]) => ids.length === 1 && ids[0] === district.id)
    .map(([name]) => name);
  const { kind, proper } = splitName(district.name);
  const bare = proper.includes(' ') ? [proper] : [];
  const isWellKnown = kind === 'thành phố' || WELL_KNOWN_CITY_IDS.includes(district.city.id);

  return {
    label: shortDistrictLabel(district),
    level: 'district_id',
    ids: districtIds(district),
    names: [
      ...[district.name, ...formerNames].flatMap((name) => withKinds(name)),
      // People keep saying "quận Thủ Đức" after a district changes its kind.
      ...bare.flatMap((name) => [...withKinds(`Quận ${name}`), `huyện ${name}`]),
      ...(isWellKnown ? bare : []),
    ],
    localNames: isWellKnown ? [] : bare,
  };
}

function toNewWard({ id, name, province, former }: NewWardUnit): QueryPlace {
  const [district, another] = new Set(former.map((part) => part.district));
  const around = district && (another ? cityIds(district.city) : districtIds(district));
  const ids = { ...around, new_province_id: province.id, new_ward_id: id };
  return {
    label: name,
    level: 'new_ward_id',
    ids,
    names: withKinds(name.replace(' - Đà Lạt', '')),
  };
}

function toWard({ id, name, district, successor }: WardUnit): QueryPlace {
  const ids = { ...districtIds(district), new_ward_id: successor.id, ward_id: id };
  return { label: name, level: 'ward_id', ids, names: withKinds(name) };
}

/** Every unit of both systems, with the names by which a search may ask for it. */
export function listQueryPlaces(): QueryPlace[] {
  return [
    ...[...provinces.values()].map(toProvince),
    ...[...cities.values()].map(toCity),
    ...[...districts.values()].map(toDistrict),
    ...[...newWards.values()].map(toNewWard),
    ...[...wards.values()].map(toWard),
  ];
}

/** The names of a search's place filters. An unknown id has none. */
export function namePlaceFilters(filters: SearchFilters) {
  const {
    city_id = 0,
    district_id = 0,
    ward_id = 0,
    new_ward_id = 0,
    new_province_id = 0,
  } = filters;
  const [city, province] = [cities.get(city_id), provinces.get(new_province_id)];
  return {
    ward: (wards.get(ward_id) ?? newWards.get(new_ward_id))?.name,
    district: districts.get(district_id)?.name,
    city: city && provinceLabel(city),
    newProvince: province && toProvince(province).label,
  };
}
