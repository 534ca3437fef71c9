import { withoutFilter } from '@chophien/domain';
import type { CountKey } from './keys';
import type { Plan } from './plan';

/** The search without the key's filter, those that rest on it, and a guess that it would overrule. */
export function apartFrom(plan: Plan, key: CountKey): Plan {
  const replaced = plan.guesses.filter(
    ({ kind, filters = {} }) => kind === 'place' && key in filters,
  );
  return {
    ...plan,
    filters: withoutFilter(plan.filters, key === 'subcategory_id' ? 'category_id' : key),
    guesses: plan.guesses.filter((guess) => !replaced.includes(guess)),
    overruled: [...plan.overruled, ...replaced],
  };
}
