import type { Site } from '../tables';
import { HANOI_STREETS } from './hanoiStreets';
import { OTHER_STREETS } from './otherStreets';
import { SAIGON_STREETS } from './saigonStreets';

const IDS_PER_DISTRICT = 1000;

const LISTS = { ...HANOI_STREETS, ...SAIGON_STREETS, ...OTHER_STREETS };

/** The third street of district 778 has the id 778003. */
export const STARTER_STREETS: Site[] = Object.entries(LISTS).flatMap(([district, names]) =>
  names.split(',').map((name, index) => ({
    id: Number(district) * IDS_PER_DISTRICT + index + 1,
    district_id: Number(district),
    name: name.trim(),
  })),
);
