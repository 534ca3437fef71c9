import { CATEGORY, type CategoryPath, formatPrice } from '@chophien/domain';

const MILLION = 1_000_000;

/** Where one preset ends and the next begins, in millions of đồng. */
const BOUNDS: Record<number, number[]> = {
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
const ANY_CATEGORY_BOUNDS = [1, 10, 100, 1000];

export interface PricePreset {
  label: string;
  min?: number;
  max?: number;
}

function between(min: number, max: number): PricePreset {
  const [low, high] = [formatPrice(min), formatPrice(max)];
  const [figure, unit] = low.split(' ');
  return { label: `${high.endsWith(` ${unit}`) ? figure : low} - ${high}`, min, max };
}

export function pricePresets(path: CategoryPath | undefined): PricePreset[] {
  const millions = path && (BOUNDS[path.child?.id ?? path.root.id] ?? BOUNDS[path.root.id]);
  const bounds = (millions ?? ANY_CATEGORY_BOUNDS).map((bound) => bound * MILLION);

  return bounds.flatMap((bound, index) => {
    const next = bounds[index + 1];
    const above = next ? between(bound, next) : { label: `Trên ${formatPrice(bound)}`, min: bound };
    return index === 0 ? [{ label: `Dưới ${formatPrice(bound)}`, max: bound }, above] : [above];
  });
}
