import { findCategory } from '@chophien/domain';
import type { StepProps } from './props';

/** Such as "Bất động sản › Mua bán". */
export function categoryName({ start, values }: StepProps): string {
  const { root, child } = findCategory(start.categories, values.category_id) ?? {};
  return [root?.name, child?.name].filter(Boolean).join(' › ');
}
