import {
  dealSchema,
  housePricesSchema,
  idSchema,
  listOf,
  projectSummarySchema,
  propertyHomeSchema,
} from '@chophien/domain';
import * as z from 'zod/mini';
import { defineCall } from '../call';

export const getPropertyHome = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/home/property',
  summary: 'Kinds of property and places with their counts, and the latest listings',
  access: 'anyone',
  input: z.object({ deal: z._default(dealSchema, 'sale') }),
  output: propertyHomeSchema,
});

export const getLatestProjects = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/projects/latest',
  summary: 'The newest housing projects, with the count and prices of their live listings',
  access: 'anyone',
  input: z.object({}),
  output: listOf(projectSummarySchema),
});

export const getHousePrices = defineCall({
  service: 'listing',
  method: 'GET',
  path: '/v1/houseprices/{district_id}/district',
  summary: 'The median asking price per m² in a district, for each of the last 12 months',
  access: 'anyone',
  input: z.object({ district_id: idSchema, deal: z._default(dealSchema, 'sale') }),
  output: housePricesSchema,
});
