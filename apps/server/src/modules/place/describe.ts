import type { PlaceIds } from '@chophien/domain';
import { cities, districts, newWards, unitById, wards } from './gazetteer';
import { isNamesake, provinceLabel, shortDistrictLabel } from './names';

/** Everything that a listing stores about where it is. */
export interface ListingPlace extends PlaceIds {
  /** Further provinces, as a job may have. */
  other_city_ids: number[];
  /** The 2 in "Hà Nội & 2 nơi khác". */
  unnamed_places: number;
  /** Only the new province was written, and `city_id` is its namesake. */
  city_is_assumed: boolean;
}

interface PlaceTexts {
  location: string;
  address: string;
  new_address: string | null;
}

function joinParts(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

/** "A", "A và B", "A, B và 3 nơi khác". */
function joinPlaces(names: string[], unnamed: number): string {
  const all = unnamed > 0 ? [...names, `${unnamed} nơi khác`] : names;
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} và ${all.at(-1)}` : all.join();
}

/** A stored place in words: short for a card, and in full in both systems. */
export function describePlace(place: ListingPlace): PlaceTexts {
  const city = unitById(cities, place.city_id);
  const district = place.district_id === null ? undefined : unitById(districts, place.district_id);
  const ward = place.ward_id === null ? undefined : unitById(wards, place.ward_id);
  const newWard = place.new_ward_id === null ? undefined : unitById(newWards, place.new_ward_id);
  const others = place.other_city_ids.map((id) => unitById(cities, id));
  const unnamed = place.unnamed_places;

  const provinceName = provinceLabel(city.province);
  const cityName = place.city_is_assumed ? `${provinceName} (mới)` : provinceLabel(city);
  const otherNames = others.map(provinceLabel);

  const newPlace = joinParts(newWard?.name, provinceName);
  const newPlaces = new Set([newPlace, ...others.map(({ province }) => provinceLabel(province))]);

  const saysMore = newWard !== undefined || ![city, ...others].every(isNamesake);

  // A new ward that spans several districts is more telling than the bare province.
  const widePlace = newWard ? newPlace : cityName;
  const shortPlace = district ? joinParts(shortDistrictLabel(district), cityName) : widePlace;

  return {
    location:
      others.length + unnamed > 1
        ? joinPlaces([shortPlace], others.length + unnamed)
        : joinPlaces([shortPlace, ...otherNames], unnamed),
    address: joinPlaces([joinParts(ward?.name, district?.name, cityName), ...otherNames], unnamed),
    new_address: saysMore ? joinPlaces([...newPlaces], unnamed) : null,
  };
}
