import {
  sampleHousePrices,
  sampleLatestProjects,
  samplePropertyHome,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const propertyExamples = {
  getPropertyHome: ({ deal }) => samplePropertyHome(deal),
  getLatestProjects: () => list(sampleLatestProjects()),
  getHousePrices: ({ district_id, deal }) => sampleHousePrices(district_id, deal),
} satisfies Partial<Examples>;

export const propertyInputs: ExampleInputs = {};
