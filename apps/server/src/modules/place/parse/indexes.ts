import { type CityUnit, cities, districts, newWards, unitById, wards } from '../gazetteer';
import { isNamesake, splitName } from '../names';
import { CITY_ALIASES, DISTRICT_ALIASES, FORMER_DISTRICTS, LOOSE_CITY_ALIASES } from './aliases';
import { indexNames } from './nameIndex';

export interface NamedCity {
  city: CityUnit;
  /** Written with "mới": it means the new province that bears this city's name. */
  isNew: boolean;
}

const CITY_KINDS = ['tỉnh', 'thành phố'];
const DISTRICT_KINDS = ['quận', 'huyện', 'thị xã', 'thành phố'];
const WARD_KINDS = ['phường', 'xã', 'thị trấn', 'đặc khu'];

function cityNames(city: CityUnit): [string, NamedCity][] {
  const { proper } = splitName(city.name);

  const [former, current] = [
    { city, isNew: false },
    { city, isNew: true },
  ];

  return [proper, ...(CITY_ALIASES.get(city.id) ?? [])].flatMap((name) => {
    const names: [string, NamedCity][] = [
      [name, former],
      [`${name} cũ`, former],
    ];
    return isNamesake(city) ? [...names, [`${name} mới`, current]] : names;
  });
}

function buildIndexes() {
  const looseCities = [...LOOSE_CITY_ALIASES].flatMap(([id, names]) =>
    names.map((name) => [name, { city: unitById(cities, id), isNew: false }] as const),
  );
  const currentDistricts = [...districts.values()].map(({ id, name }) => [name, [id]] as const);

  return {
    cities: indexNames<NamedCity>(CITY_KINDS, [...cities.values()].flatMap(cityNames)),
    looseCities: indexNames<NamedCity>(CITY_KINDS, looseCities),
    /** A name stands for several districts when the district that bore it was split. */
    districts: indexNames(
      DISTRICT_KINDS,
      [...currentDistricts, ...FORMER_DISTRICTS, ...DISTRICT_ALIASES].map(([name, ids]) => [
        name,
        ids.map((id) => unitById(districts, id)),
      ]),
    ),
    wards: indexNames(
      WARD_KINDS,
      [...wards.values()].map((ward) => [ward.name, ward]),
    ),
    newWards: indexNames(
      WARD_KINDS,
      // Five wards end in " - Đà Lạt", which reads as their district or is left out.
      [...newWards.values()].flatMap((ward) => [
        [ward.name, ward],
        [ward.name.replace(' - Đà Lạt', ''), ward],
      ]),
    ),
  };
}

let built: ReturnType<typeof buildIndexes> | undefined;

/** Built at first use, since a server that parses no place should not wait for them. */
export function indexes() {
  built ??= buildIndexes();
  return built;
}
