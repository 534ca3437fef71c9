import {
  SAMPLE_CITIES,
  SAMPLE_PROVINCES,
  sampleNewWards,
  sampleWards,
} from '@chophien/domain/samples';
import { useState } from 'react';
import { action } from 'storybook/actions';
import type { PlaceData, PlaceValue } from '../components/PlacePicker/place';

/** In Quận 7, TP. Hồ Chí Minh; today part of Phường Tân Thuận. */
export const TAN_THUAN_DONG = { city_id: 79, district_id: 778, ward_id: 27466, new_ward_id: 27478 };

export function samplePlaceData(value: PlaceValue, chosenProvinceId?: number): PlaceData {
  const city = SAMPLE_CITIES.find(({ id }) => id === value.city_id);
  const provinceId = chosenProvinceId ?? city?.new_province_id ?? null;
  return {
    cities: SAMPLE_CITIES,
    provinces: { status: 'ready', data: SAMPLE_PROVINCES },
    wards: { status: 'ready', data: value.district_id ? sampleWards(value.district_id) : [] },
    provinceId,
    newWards: { status: 'ready', data: provinceId ? sampleNewWards(provinceId) : [] },
    onProvinceChange: action('province'),
  };
}

/** The lists follow the choices, as they do in the app. */
export function useSamplePlaceData(value: PlaceValue): PlaceData {
  const [provinceId, onProvinceChange] = useState<number>();
  return { ...samplePlaceData(value, provinceId), onProvinceChange };
}
