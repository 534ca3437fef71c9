import {
  SAMPLE_CITIES,
  SAMPLE_PROVINCES,
  sampleNewWards,
  sampleProjects,
  sampleStreets,
  sampleWards,
} from '@chophien/domain/samples';
import { type ExampleInputs, type Examples, list } from './example';

export const placeExamples = {
  getCities: () => list(SAMPLE_CITIES),
  getWards: ({ district_id }) => list(sampleWards(district_id)),
  getProvinces: () => list(SAMPLE_PROVINCES),
  getNewWards: ({ new_province_id }) => list(sampleNewWards(new_province_id)),
  getStreets: ({ district_id }) => list(sampleStreets(district_id)),
  getProjects: ({ district_id }) => list(sampleProjects(district_id)),
  proposeStreet: ({ name }) => ({ id: 1_000_000, name }),
} satisfies Partial<Examples>;

export const placeInputs: ExampleInputs = { proposeStreet: { name: 'Bùi Văn Ba' } };
