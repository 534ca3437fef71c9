import type { ListingPlace } from '../describe';
import type { CityUnit, DistrictUnit, NewWardUnit, WardUnit } from '../gazetteer';

export type PlaceReading =
  | {
      ok: true;
      value: ListingPlace;
      /** A written part that could not be placed, so that the result is wider than the text. */
      unplaced?: string;
    }
  | { ok: false; cause: 'empty' | 'too_long' | 'unknown' | 'conflicting_addresses' }
  | { ok: false; cause: 'unknown_district'; part: string; city: string }
  | { ok: false; cause: 'ambiguous'; choices: string[] };

interface Units {
  city: CityUnit;
  district?: DistrictUnit;
  ward?: WardUnit;
  newWard?: NewWardUnit;
}

export function placeOf({ city, district, ward, newWard }: Units): ListingPlace {
  return {
    city_id: city.id,
    district_id: district?.id ?? null,
    ward_id: ward?.id ?? null,
    new_province_id: city.province.id,
    new_ward_id: (newWard ?? (ward ?? district)?.successor)?.id ?? null,
    other_city_ids: [],
    unnamed_places: 0,
    city_is_assumed: false,
  };
}

export function found(units: Units, unplaced?: string): PlaceReading {
  return { ok: true, value: placeOf(units), ...(unplaced && { unplaced }) };
}

export function ambiguous(choices: string[]): PlaceReading {
  return { ok: false, cause: 'ambiguous', choices };
}
