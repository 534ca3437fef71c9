import { CATEGORY } from '../../category/ids';
import { writeCar } from './cars';
import type { Writer } from './draft';
import { PRODUCTS } from './goods';
import { goodsWriter } from './goods/product';
import { writeJob } from './jobs';
import { writeMotorbike } from './motorbikes';
import { writeRental } from './rentals';
import { writeSale } from './sales';
import { serviceWriter } from './services';
import { TRADES } from './trades';

const WRITERS: Record<number, Writer> = {
  [CATEGORY.propertySale]: writeSale,
  [CATEGORY.propertyRent]: writeRental,
  [CATEGORY.jobDescription]: writeJob,
  [CATEGORY.car]: writeCar,
  [CATEGORY.motorbike]: writeMotorbike,
};

export function writerFor(categoryId: number): Writer | undefined {
  const products = PRODUCTS[categoryId];
  if (products) return goodsWriter(products);

  const trades = TRADES[categoryId];
  return trades ? serviceWriter(trades) : WRITERS[categoryId];
}
