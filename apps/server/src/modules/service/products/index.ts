import type { ServiceUnit } from '@chophien/domain';
import { candidateContact } from './candidateContact';
import { listingService } from './listingService';
import { memberPlan } from './memberPlan';
import type { Product } from './product';
import { pushUpPack } from './pushUpPack';

export type { OrderedLine } from './product';

export const PRODUCTS: Record<ServiceUnit, Product> = {
  day: listingService,
  push_up: pushUpPack,
  plan: memberPlan,
  candidate: candidateContact,
};

/** Each product that the lines hold, with its own lines. */
export function byProduct<Line extends { unit: ServiceUnit }>(lines: Line[]) {
  return Object.entries(PRODUCTS)
    .map(([unit, product]) => ({ product, own: lines.filter((line) => line.unit === unit) }))
    .filter(({ own }) => own.length > 0);
}
