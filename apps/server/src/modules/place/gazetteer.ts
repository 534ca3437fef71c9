import { ISLAND_SUCCESSORS } from './corrections';
import { SOURCES } from './sources';

interface Unit {
  id: number;
  /** In full, such as "Tỉnh Bình Dương" or "Phường 7". */
  name: string;
}

export interface ProvinceUnit extends Unit {
  cities: CityUnit[];
  wards: NewWardUnit[];
}

export interface NewWardUnit extends Unit {
  province: ProvinceUnit;
  former: { district: DistrictUnit; ward?: WardUnit }[];
}

export interface CityUnit extends Unit {
  province: ProvinceUnit;
  districts: DistrictUnit[];
}

export interface DistrictUnit extends Unit {
  city: CityUnit;
  wards: WardUnit[];
  /** Only an island, which had no wards, has a successor of its own. */
  successor?: NewWardUnit;
}

export interface WardUnit extends Unit {
  district: DistrictUnit;
  successor: NewWardUnit;
}

export const provinces = new Map<number, ProvinceUnit>();
export const newWards = new Map<number, NewWardUnit>();
export const cities = new Map<number, CityUnit>();
export const districts = new Map<number, DistrictUnit>();
export const wards = new Map<number, WardUnit>();

/** For an id that must exist: one from the sources, or one that was checked before it was stored. */
export function unitById<T>(units: ReadonlyMap<number, T>, id: number): T {
  const unit = units.get(id);
  if (unit === undefined) throw new Error(`No administrative unit has the id ${id}`);
  return unit;
}

function addNewUnits(): void {
  for (const row of SOURCES.provinces) provinces.set(row.id, { ...row, cities: [], wards: [] });

  for (const { id, name, province_id } of SOURCES.newWards) {
    const ward: NewWardUnit = { id, name, province: unitById(provinces, province_id), former: [] };
    newWards.set(id, ward);
    ward.province.wards.push(ward);
  }
}

/** Each old province lies wholly in one new province, so any of its wards tells which. */
function addCities(): void {
  const cityOfDistrict = new Map(SOURCES.districts.map((row) => [row.id, row.city_id]));
  const successorInCity = new Map(
    SOURCES.wards.map((row) => [unitById(cityOfDistrict, row.district_id), row.new_ward_id]),
  );

  for (const row of SOURCES.cities) {
    const { province } = unitById(newWards, unitById(successorInCity, row.id));
    const city: CityUnit = { ...row, province, districts: [] };
    cities.set(city.id, city);
    province.cities.push(city);
  }
}

function addDistricts(): void {
  for (const { id, name, city_id } of SOURCES.districts) {
    const district: DistrictUnit = { id, name, city: unitById(cities, city_id), wards: [] };
    districts.set(id, district);
    district.city.districts.push(district);
  }

  for (const [districtId, newWardId] of ISLAND_SUCCESSORS) {
    const district = unitById(districts, districtId);
    district.successor = unitById(newWards, newWardId);
    district.successor.former.push({ district });
  }
}

function addWards(): void {
  for (const { id, name, district_id, new_ward_id } of SOURCES.wards) {
    const district = unitById(districts, district_id);
    const ward: WardUnit = { id, name, district, successor: unitById(newWards, new_ward_id) };
    wards.set(id, ward);
    district.wards.push(ward);
    ward.successor.former.push({ district, ward });
  }
}

addNewUnits();
addCities();
addDistricts();
addWards();
