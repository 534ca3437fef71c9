import type { PlaceIds, Validated } from '@chophien/domain';
import { cities, districts, newWards, wards } from './gazetteer';

interface ChosenPlace {
  city_id: number;
  district_id?: number | null;
  ward_id?: number | null;
  new_ward_id?: number | null;
}

function refuse(field: keyof ChosenPlace, message: string): Validated<PlaceIds> {
  return { ok: false, fields: { [field]: message } };
}

/** Checks that chosen units belong together, and adds their counterparts in today's system. */
export function resolvePlace(chosen: ChosenPlace): Validated<PlaceIds> {
  const { city_id, district_id = null, ward_id = null, new_ward_id = null } = chosen;

  const city = cities.get(city_id);
  if (!city) return refuse('city_id', 'Hãy chọn tỉnh, thành phố có trong danh sách.');

  const district = district_id === null ? undefined : districts.get(district_id);
  if (district_id !== null && district?.city !== city) {
    return refuse('district_id', 'Quận, huyện này không thuộc tỉnh, thành phố đã chọn.');
  }

  const ward = ward_id === null ? undefined : wards.get(ward_id);
  if (ward_id !== null && (!ward || ward.district !== district)) {
    return refuse('ward_id', 'Phường, xã này không thuộc quận, huyện đã chọn.');
  }

  // Some old wards were split, and the sources list one part only, so any ward may be chosen.
  if (new_ward_id !== null && newWards.get(new_ward_id)?.province !== city.province) {
    return refuse('new_ward_id', 'Phường, xã mới này không thuộc tỉnh, thành phố đã chọn.');
  }

  return {
    ok: true,
    value: {
      city_id,
      district_id,
      ward_id,
      new_province_id: city.province.id,
      new_ward_id: new_ward_id ?? (ward ?? district)?.successor?.id ?? null,
    },
  };
}
