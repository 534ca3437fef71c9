import {
  citySchema,
  idSchema,
  listOf,
  newWardSchema,
  placeSiteSchema,
  provinceSchema,
  wardSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getCities = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/cities/config',
  summary: 'The 63 former provinces with their districts',
  access: 'anyone',
  input: z.object({}),
  output: listOf(citySchema),
  cache: { versioned: true },
});

export const getWards = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/wards/{district_id}/by-parent',
  summary: 'The former wards of a district, each with its successor',
  access: 'anyone',
  input: z.object({ district_id: idSchema }),
  output: listOf(wardSchema),
  cache: { sw: 'month' },
});

export const getProvinces = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/provinces/config',
  summary: 'The 34 provinces in force since 1 July 2025',
  access: 'anyone',
  input: z.object({}),
  output: listOf(provinceSchema),
  cache: { versioned: true },
});

export const getNewWards = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/new-wards/{new_province_id}/by-parent',
  summary: 'The wards of such a province, each with the former wards that it took over',
  access: 'anyone',
  input: z.object({ new_province_id: idSchema }),
  output: listOf(newWardSchema),
  cache: { sw: 'month' },
});

export const getStreets = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/streets/{district_id}/by-parent',
  summary: 'The known streets of a district, by name',
  access: 'anyone',
  input: z.object({ district_id: idSchema }),
  output: listOf(placeSiteSchema),
  cache: { seconds: 60 },
});

export const getProjects = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/projects/{district_id}/by-parent',
  summary: 'The known housing projects of a district, by name',
  access: 'anyone',
  input: z.object({ district_id: idSchema }),
  output: listOf(placeSiteSchema),
  cache: {},
});
