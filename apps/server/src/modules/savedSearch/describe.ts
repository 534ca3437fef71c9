import { appliedFilters, resultsTitle, type SearchFilters, searchNameFrom } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { nameFilters } from '../filter';
import { DIRECTORY } from '../place';

export async function defaultName(context: Context, filters: SearchFilters): Promise<string> {
  const names = await nameFilters(context, filters);
  return searchNameFrom(resultsTitle(filters, DIRECTORY, {}, names));
}

/** The words, the category and then every other filter. */
export async function criteriaOf(context: Context, filters: SearchFilters): Promise<string[]> {
  const applied = appliedFilters(filters, DIRECTORY, await nameFilters(context, filters));
  const category = applied.filter(({ key }) => key === 'category_id');
  const labels = [...new Set([...category, ...applied])].map(({ label }) => label);
  return filters.q ? [`“${filters.q}”`, ...labels] : labels;
}
