import type { SearchFilters } from '@chophien/domain';
import { asc, desc, isNull, ne, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { listings } from '../listing';
import { searchDocuments } from './tables';
import { accentedTerms, pairTerms, plainTerms } from './terms';

/** It ends every order, with the id so that pages never overlap. */
export const LATEST_FIRST = [desc(listings.pushed_at), desc(listings.id)];

/** Dollars cannot be compared with đồng, so they follow them. No price comes last. */
const COMPARABLE_FIRST = [asc(isNull(listings.price)), asc(ne(listings.currency, 'VND'))];

function mostOf(terms: string[], vector: PgColumn): SQL[] {
  if (terms.length === 0) return [];
  return [desc(sql`length(${vector}) - length(ts_delete(${vector}, ${sql.param(terms)}::text[]))`)];
}

function bestMatchFirst(q: string): SQL[] {
  const { terms, title_terms } = searchDocuments;
  return [
    ...mostOf(plainTerms(q), title_terms),
    ...mostOf(accentedTerms(q), title_terms),
    ...mostOf(accentedTerms(q), terms),
    ...mostOf(pairTerms(q), title_terms),
  ];
}

export function orderOf({ q = '', sort = 'relevance' }: SearchFilters): SQL[] {
  switch (sort) {
    case 'relevance':
      return [...bestMatchFirst(q), desc(searchDocuments.vip_tier), ...LATEST_FIRST];
    case 'newest':
      return LATEST_FIRST;
    case 'price_asc':
      return [...COMPARABLE_FIRST, asc(listings.price), ...LATEST_FIRST];
    case 'price_desc':
      return [...COMPARABLE_FIRST, desc(listings.price), ...LATEST_FIRST];
  }
}
