import type { City, FieldErrors, NewWard, Province, Remote, Ward } from '@chophien/domain';

/** A place in the old units, and the new ward that it lies in. */
export interface PlaceValue {
  city_id: number | null;
  district_id: number | null;
  ward_id: number | null;
  new_ward_id: number | null;
}

/** The lists that a place is picked from. */
export interface PlaceData {
  /** The 63 old provinces with their districts. */
  cities: readonly City[];
  /** The 34 provinces of today. */
  provinces: Remote<Province[]>;
  /** The old wards of the chosen district. */
  wards: Remote<Ward[]>;
  /** The province that `newWards` belongs to. */
  provinceId: number | null;
  /** The new wards of that province. */
  newWards: Remote<NewWard[]>;
  /** Asks for another province's new wards. */
  onProvinceChange: (id: number) => void;
}

export interface AddressProps extends PlaceData {
  value: PlaceValue;
  onChange: (value: PlaceValue) => void;
  errors: FieldErrors;
}

export const NO_PLACE: PlaceValue = {
  city_id: null,
  district_id: null,
  ward_id: null,
  new_ward_id: null,
};

function agreedOn(ids: (number | null)[]): number | null {
  return new Set(ids).size === 1 ? (ids[0] ?? null) : null;
}

/** As much of the old address as a new ward, and the former district if known, leave no doubt of. */
export function placeWithin(newWard: NewWard, districtId: number | null = null): PlaceValue {
  const former = newWard.former.filter(
    ({ district_id }) => districtId === null || district_id === districtId,
  );
  return {
    city_id: agreedOn(former.map(({ city_id }) => city_id)),
    district_id: agreedOn(former.map(({ district_id }) => district_id)),
    ward_id: agreedOn(former.map(({ ward_id }) => ward_id)),
    new_ward_id: newWard.id,
  };
}
