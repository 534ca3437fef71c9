import { getNewWards, getProvinces, getWards, useCall } from '@chophien/api';
import { mapRemote } from '@chophien/domain';
import { useState } from 'react';
import { useSite } from '../site/site';

/** The lists that a place picker needs for what has been chosen so far. */
export function usePlaceChoices({
  city_id,
  district_id,
}: {
  city_id: number | null;
  district_id: number | null;
}) {
  const { cities } = useSite().directory;
  const [pickedProvinceId, onProvinceChange] = useState<number | null>(null);
  const provinceId = cities.find(({ id }) => id === city_id)?.new_province_id ?? pickedProvinceId;

  const provinces = useCall(getProvinces, {});
  const wards = useCall(getWards, district_id === null ? null : { district_id });
  const newWards = useCall(
    getNewWards,
    provinceId === null ? null : { new_province_id: provinceId },
  );
  return {
    cities,
    provinceId,
    onProvinceChange,
    provinces: mapRemote(provinces, ({ items }) => items),
    wards: mapRemote(wards, ({ items }) => items),
    newWards: mapRemote(newWards, ({ items }) => items),
  };
}
