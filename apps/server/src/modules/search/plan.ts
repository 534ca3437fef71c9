import { findCategory, type SearchFilters } from '@chophien/domain';
import {
  figureTerms,
  type Guess,
  type Need,
  needsOf,
  type ParsedQuery,
  phraseTerms,
  type Range,
  runsOutside,
  type Word,
} from '@chophien/domain/query';
import { and, eq, gte, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { listings } from '../listing';
import { matching } from './filters';
import { LEXICON, parse } from './language';
import { searchDocuments } from './tables';
import { meets } from './tsquery';

/** One way to run a search. */
export interface Plan extends ParsedQuery {
  filters: SearchFilters;
  /** Guesses that left nothing, whose words are keywords again. */
  dropped?: Guess[];
  /** The search before its correction. */
  typed?: Plan;
}

const { terms, title_terms, area, bedrooms, year } = searchDocuments;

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

function inRange(column: PgColumn, { min, max }: Range = {}): SQL | undefined {
  return and(
    min === undefined ? undefined : gte(column, min),
    max === undefined ? undefined : lte(column, max),
  );
}

/** An imported listing may have no subcategory, and then its title decides. */
function inGuessedCategory({ filters = {}, fact }: Guess, name: Word[]): SQL | undefined {
  const path = findCategory(LEXICON.categories, filters.category_id);
  const unsorted =
    path?.child &&
    and(
      eq(listings.category_id, path.root.id),
      isNull(listings.subcategory_id),
      fact ? undefined : meets(title_terms, [[phraseTerms(name)]]),
    );
  return or(matching(filters), unsorted);
}

function meetsGuess(guess: Guess, words: Word[]): SQL | undefined {
  const fact = guess.fact ? [[[guess.fact]]] : [];
  // A brand or model is still a keyword, which a body may hold.
  const isName = guess.kind === 'brand' || guess.kind === 'model';
  const name = words.slice(guess.from, guess.to);
  const asWords = isName ? [[...needsOf(name, LEXICON), ...figureNeeds(name)]] : [];

  return and(
    guess.kind === 'category' ? inGuessedCategory(guess, name) : matching(guess.filters ?? {}),
    meets(terms, fact, ...asWords),
    inRange(area, guess.area),
    inRange(bedrooms, guess.bedrooms),
    inRange(year, guess.year),
  );
}

/** Listings that have the keywords and meet every guess. */
export function asUnderstood(plan: Plan): SQL {
  const { filters, words, guesses } = plan;
  // Text without a word, such as an emoji, is in no listing.
  if (filters.q && words.length === 0) return sql`false`;
  const conditions = guesses.map((guess) => meetsGuess(guess, words));
  return sql`(${and(meets(terms, keywordNeeds(plan)), ...conditions)})`;
}

/** Listings whose title says it all, whatever was guessed or corrected. */
export function asTitled(plan: Plan): SQL {
  const readings = [plan, ...(plan.typed ? [plan.typed] : [])].map((reading) => [
    ...keywordNeeds(reading),
    ...reading.guesses.map(({ from, to }) => [phraseTerms(reading.words.slice(from, to))]),
  ]);
  // Only `terms` has an index.
  return sql`(${meets(terms, ...readings)} and ${meets(title_terms, ...readings)})`;
}

export function isInterpreted({ guesses, typed }: Plan): boolean {
  return guesses.length > 0 || typed !== undefined;
}

export function whereOf(plan: Plan): SQL | undefined {
  const titled = isInterpreted(plan) ? asTitled(plan) : undefined;
  return and(matching(plan.filters), or(asUnderstood(plan), titled));
}
