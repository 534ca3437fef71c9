import type { SearchFilters } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { createGazetteer, createLexicon, type Gazetteer, parseQuery } from '@chophien/domain/query';
import { listQueryPlaces } from '../place';

export const LEXICON = createLexicon({ categories: CATEGORY_TREE, brandsOf });

let gazetteer: Gazetteer | undefined;

/** The gazetteer is built at first use, since an import or a migration should not wait for it. */
export function parse(filters: SearchFilters) {
  gazetteer ??= createGazetteer(listQueryPlaces());
  return parseQuery(filters, LEXICON, gazetteer);
}
