import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { listCities, listProvinces, newWardsOf, wardsOf } from './lists';
import { proposeStreet } from './proposals';
import { projectsOf, streetsOf } from './sites';

export const placeHandlers = {
  getCities: () => wholeList(listCities()),
  getWards: ({ district_id }) => wholeList(found(wardsOf(district_id))),
  getProvinces: () => wholeList(listProvinces()),
  getNewWards: ({ new_province_id }) => wholeList(found(newWardsOf(new_province_id))),
  getStreets: async ({ district_id }, context) =>
    wholeList(found(await streetsOf(context, district_id))),
  getProjects: async ({ district_id }, context) =>
    wholeList(found(await projectsOf(context, district_id))),
  proposeStreet: (input, context) => proposeStreet(context, context.user.id, input),
} satisfies Partial<Handlers>;
