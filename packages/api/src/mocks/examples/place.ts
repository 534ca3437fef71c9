import {
  SAMPLE_CITIES,
  SAMPLE_PROVINCES,
  sampleNewWards,
  sampleWards,
} from '@chophien/domain/samples';
import { type Examples, list } from './example';

export const placeExamples = {
  getCities: () => list(SAMPLE_CITIES),
  getWards: ({ district_id }) => list(sampleWards(district_id)),
  getProvinces: () => list(SAMPLE_PROVINCES),
  getNewWards: ({ new_province_id }) => list(sampleNewWards(new_province_id)),
} satisfies Partial<Examples>;
