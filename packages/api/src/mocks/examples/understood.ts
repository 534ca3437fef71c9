import type { SearchFilters, Understood } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE } from '@chophien/domain/catalog';
import { createGazetteer, createLexicon, parseQuery, textWithout } from '@chophien/domain/query';
import { SAMPLE_CITIES } from '@chophien/domain/samples';

/** What the real parser reads from a search, knowing only the sample cities. */
export function exampleUnderstood(filters: SearchFilters): Understood | undefined {
  if (!filters.q) return undefined;
  const lexicon = createLexicon({ categories: CATEGORY_TREE, brandsOf });
  const gazetteer = createGazetteer(
    SAMPLE_CITIES.map(({ id, name }) => ({
      label: name,
      level: 'city_id',
      ids: { city_id: id },
      names: [name],
    })),
  );

  const { words, guesses } = parseQuery(filters, lexicon, gazetteer);
  if (guesses.length === 0) return undefined;
  return {
    guesses: guesses.map(({ kind, label, from, to }) => ({
      kind,
      label,
      without: { ...filters, q: textWithout(words, { from, to }) || undefined },
    })),
  };
}
