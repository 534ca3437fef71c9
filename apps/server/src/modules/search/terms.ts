import type { Need } from '@chophien/domain/query';

/** A title's term. Its plain words have a sign of their own, so that a prefix finds only words. */
export const inTitle = (term: string) => (/[ ~]/.test(term) ? `+${term}` : `^${term}`);

export const needInTitle = (need: Need): Need => need.map((way) => way.map(inTitle));

/** One value of something that listings are filtered or counted by. */
export const facetOf = (key: string, value: number) => `${key}:${value}`;

export function readFacet(facet: string) {
  const [key = '', value] = facet.split(':');
  return { key, value: Number(value) };
}

export const facetTerm = (facet: string) => `@${facet}`;

export const FEATURED = facetOf('featured', 1);
