import { CATEGORY } from '../../category/ids';
import { writeCar } from './cars';
import type { Writer } from './draft';
import { writeMotorbike } from './motorbikes';
import { writeRental } from './rentals';
import { writeSale } from './sales';

const WRITERS: Record<number, Writer> = {
  [CATEGORY.propertySale]: writeSale,
  [CATEGORY.propertyRent]: writeRental,
  [CATEGORY.car]: writeCar,
  [CATEGORY.motorbike]: writeMotorbike,
};

export function writerFor(categoryId: number): Writer | undefined {
  return WRITERS[categoryId];
}
