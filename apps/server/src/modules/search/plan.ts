import { findCategory, type SearchFilters } from '@chophien/domain';
import {
  figureTerms,
  type Guess,
  type Need,
  needsOf,
  type ParsedQuery,
  phraseTerms,
  runsOutside,
  type Word,
} from '@chophien/domain/query';
import { inRange, matching } from './filters';
import { LEXICON, parse } from './language';
import { ANYTHING, allOf, anyOf, type Condition, having, NOTHING, needing } from './scan/condition';
import { conditionOf, narrowed, type Selection } from './scan/selection';
import { facetOf, facetTerm, inTitle, needInTitle } from './terms';

/** One way to run a search. */
export interface Plan extends ParsedQuery {
  filters: SearchFilters;
  /** Guesses that left nothing, whose words are keywords again. */
  dropped?: Guess[];
  /** The search before its correction. */
  typed?: Plan;
  /** No listing's title has all its words, so the guesses alone decide. */
  isInNoTitle?: boolean;
}

export function planOf(filters: SearchFilters): Plan {
  return { filters, ...(filters.q ? parse(filters) : { words: [], guesses: [], overruled: [] }) };
}

export function keywordsOf({ words, guesses, overruled }: Plan): Word[][] {
  return runsOutside(words, [...guesses, ...overruled]);
}

function figureNeeds(words: Word[]): Need[] {
  return figureTerms(words).map((term) => [[term]]);
}

function keywordNeeds(plan: Plan): Need[] {
  const figures = (plan.dropped ?? []).flatMap(({ from, to }) =>
    figureNeeds(plan.words.slice(from, to)),
  );
  return [...keywordsOf(plan).flatMap((run) => needsOf(run, LEXICON)), ...figures];
}

/** The words, side by side in the title. */
export const titlePhrase = (words: readonly Word[]) => having(...phraseTerms(words).map(inTitle));

/** An imported listing may have no subcategory, and then its title decides. */
function inGuessedCategory({ filters = {}, fact }: Guess, name: Word[]): Condition {
  const sorted = conditionOf(matching(filters));
  const path = findCategory(LEXICON.categories, filters.category_id);
  if (!path?.child) return sorted;

  const unsorted = conditionOf({
    categoryId: path.root.id,
    facets: [facetOf('subcategory_id', 0)],
    condition: fact ? ANYTHING : titlePhrase(name),
  });
  // The index is quicker without the title's words, which the check still asks for.
  const inEither = [
    [facetOf('subcategory_id', path.child.id)],
    [facetOf('subcategory_id', 0), facetOf('category_id', path.root.id)],
  ];
  return {
    needs: [inEither.map((way) => way.map(facetTerm))],
    check: anyOf(sorted, unsorted).check,
  };
}

function meetsGuess(guess: Guess, words: Word[]): Condition {
  const fact = guess.fact ? having(guess.fact) : ANYTHING;
  // A brand or model is still a keyword, which a body may hold.
  const isName = guess.kind === 'brand' || guess.kind === 'model';
  const name = words.slice(guess.from, guess.to);

  return allOf(
    isName ? anyOf(fact, needing([...needsOf(name, LEXICON), ...figureNeeds(name)])) : fact,
    guess.kind === 'category'
      ? inGuessedCategory(guess, name)
      : conditionOf(matching(guess.filters ?? {})),
    inRange('area', guess.area),
    inRange('bedrooms', guess.bedrooms),
    inRange('year', guess.year),
  );
}

/** Listings that have the keywords and meet every guess. */
export function asUnderstood(plan: Plan): Condition {
  const { filters, words, guesses } = plan;
  // Text without a word, such as an emoji, is in no listing.
  if (filters.q && words.length === 0) return NOTHING;
  return allOf(needing(keywordNeeds(plan)), ...guesses.map((guess) => meetsGuess(guess, words)));
}

/** Listings whose title says it all, whatever was guessed or corrected. */
export function asTitled(plan: Plan): Condition {
  const readings = [plan, ...(plan.typed ? [plan.typed] : [])].map((reading) => {
    // The plain needs follow from the title's, but show the index what both readings share.
    const needs = keywordNeeds(reading);
    return allOf(
      needing([...needs.map(needInTitle), ...needs]),
      ...reading.guesses.map(({ from, to }) => titlePhrase(reading.words.slice(from, to))),
    );
  });
  return anyOf(...readings);
}

/** Whether titles may match in another way than the search is understood. */
export function isInterpreted({ guesses, typed, isInNoTitle }: Plan): boolean {
  return !isInNoTitle && (guesses.length > 0 || typed !== undefined);
}

export function selectionOf(plan: Plan): Selection {
  const understood = asUnderstood(plan);
  return narrowed(
    matching(plan.filters),
    isInterpreted(plan) ? anyOf(understood, asTitled(plan)) : understood,
  );
}
