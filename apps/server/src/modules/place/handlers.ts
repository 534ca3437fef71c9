import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { listCities, listProvinces, newWardsOf, wardsOf } from './lists';

export const placeHandlers = {
  getCities: () => wholeList(listCities()),
  getWards: ({ district_id }) => wholeList(found(wardsOf(district_id))),
  getProvinces: () => wholeList(listProvinces()),
  getNewWards: ({ new_province_id }) => wholeList(found(newWardsOf(new_province_id))),
} satisfies Partial<Handlers>;
