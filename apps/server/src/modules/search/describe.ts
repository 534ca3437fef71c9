import { cleanLine, MAX_QUERY_LENGTH, type SearchFilters, type Understood } from '@chophien/domain';
import { type Span, textWithout } from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { namePlaceFilters, namesOfSites } from '../place';
import type { Plan } from './plan';

/** Normalising or correcting a query can make it longer than one may be. */
export function withQuery(filters: SearchFilters, text: string): SearchFilters {
  const q = cleanLine(cleanLine(text).slice(0, MAX_QUERY_LENGTH));
  return q ? { ...filters, q } : { ...filters, q: undefined, spelling: undefined };
}

/** The search without some words. The jobs that "lương" implied stay when its salary goes. */
export function withoutWords({ filters, words, guesses }: Plan, span: Span): SearchFilters {
  const implied = guesses.find(({ from, to }) => from === span.from && to < span.to);
  return withQuery({ ...filters, ...implied?.filters }, textWithout(words, span));
}

export type SiteNames = Pick<Understood, 'street_name' | 'project_name'>;

export async function nameSites(context: Context, filters: SearchFilters): Promise<SiteNames> {
  const { streets, projects } = await namesOfSites(context, [filters]);
  return {
    street_name: streets.get(filters.street_id ?? 0),
    project_name: projects.get(filters.project_id ?? 0),
  };
}

/** What the answer says of how the search was read; undefined when there is nothing to say. */
export function describeSearch(plan: Plan, sites: SiteNames, loosening: Understood['loosening']) {
  const { ward, newProvince } = namePlaceFilters(plan.filters);
  const guesses = plan.guesses.map((guess) => ({
    kind: guess.kind,
    label: guess.label,
    without: withoutWords(plan, guess),
  }));

  const understood: Understood = {
    guesses: guesses.length > 0 ? guesses : undefined,
    corrected_q: plan.typed && plan.filters.q,
    loosening,
    ward_name: ward,
    new_province_name: newProvince,
    ...sites,
  };
  return Object.values(understood).some(Boolean) ? understood : undefined;
}
