import { brand } from './brand';
import { JAPANESE_CARS } from './japaneseCars';
import { OTHER_ASIAN_CARS } from './otherAsianCars';
import { WESTERN_CARS } from './westernCars';

/** By name, since the list is too long to scan in any other order. */
export const CAR_BRANDS = [...JAPANESE_CARS, ...OTHER_ASIAN_CARS, ...WESTERN_CARS]
  .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))
  .concat(brand(19900, 'Hãng khác', { 'Dòng khác': 19999 }));
