import { CATEGORY } from '../category/ids';
import type { CategoryPath } from '../category/tree';
import type { RangeFilter } from '../search/attributeFilters';
import type { Bounds } from './ranges';

const MILLION = 1_000_000;

/** Where one preset ends and the next begins, in millions of đồng. */
const PRICE_STEPS: Record<number, number[]> = {
  [CATEGORY.property]: [1000, 2000, 3000, 5000, 10_000],
  [CATEGORY.propertyRent]: [3, 5, 10, 20, 50],
  [CATEGORY.job]: [7, 10, 15, 20, 30],
  [CATEGORY.car]: [300, 500, 800, 1000, 2000],
  [CATEGORY.motorbike]: [10, 20, 30, 50, 100],
  [CATEGORY.electronics]: [2, 5, 10, 20],
  [CATEGORY.appliance]: [1, 3, 5, 10],
  [CATEGORY.furniture]: [1, 3, 5, 10],
  [CATEGORY.service]: [0.2, 0.5, 1, 3],
  [CATEGORY.fashion]: [0.2, 0.5, 1, 3],
  [CATEGORY.hobby]: [0.5, 1, 3, 10],
};
const ANY_CATEGORY_STEPS = [1, 10, 100, 1000];

function between(steps: number[]): Bounds[] {
  return [{ max: steps[0] }, ...steps.map((min, index) => ({ min, max: steps[index + 1] }))];
}

export function pricePresets(path: CategoryPath | undefined): Bounds[] {
  const steps = path && (PRICE_STEPS[path.child?.id ?? path.root.id] ?? PRICE_STEPS[path.root.id]);
  return between((steps ?? ANY_CATEGORY_STEPS).map((step) => step * MILLION));
}

export function measurePresets(key: RangeFilter, thisYear: number): Bounds[] {
  switch (key) {
    case 'area':
      return between([30, 50, 80, 100, 200]);
    case 'rooms':
      return [...[1, 2, 3, 4].map((rooms) => ({ min: rooms, max: rooms })), { min: 5 }];
    case 'mileage':
      return [10_000, 30_000, 50_000, 100_000].map((max) => ({ max }));
    case 'vehicle_year':
      return [...[2, 5, 10].map((age) => ({ min: thisYear - age })), { max: thisYear - 11 }];
  }
}
