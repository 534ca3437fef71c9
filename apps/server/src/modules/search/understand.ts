import { CATEGORY, findCategory, type SearchFilters } from '@chophien/domain';
import { type Guess, textOf, type Word } from '@chophien/domain/query';
import { and } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { correctInContext, correctUnknownWords } from './correct';
import { matching } from './filters';
import { LEXICON } from './language';
import { asTitled, asUnderstood, keywordsOf, type Plan, planOf } from './plan';
import { hasMatch } from './queries';

/** Every property listing has "nhà đất" among its names, and every rent is "dưới 5 tỷ". */
function givesMeaning({ filters }: Guess, guesses: Guess[]): boolean {
  const root = findCategory(LEXICON.categories, filters?.category_id)?.root;
  const isMeasure = ({ kind }: Guess) => ['price', 'area', 'bedrooms'].includes(kind);
  return root?.id === CATEGORY.property && guesses.some(isMeasure);
}

/** The plan, then the plan with one guess turned back into keywords, then with all of them. */
function readingsOf(plan: Plan): Plan[] {
  const { guesses } = plan;
  const isApart = (a: Guess, b: Guess) => a.to <= b.from || b.to <= a.from;
  const lessOne = guesses
    .filter((guess) => !givesMeaning(guess, guesses))
    .map((dropped) => guesses.filter((it) => isApart(it, dropped)));
  const none: Guess[][] = guesses.length > 1 ? [[]] : [];
  return [guesses, ...lessOne, ...none].map((kept) => ({
    ...plan,
    guesses: kept,
    dropped: guesses.filter((it) => !kept.includes(it)),
  }));
}

export async function firstThatFinds(context: Context, plan: Plan): Promise<Plan | undefined> {
  for (const reading of readingsOf(plan)) {
    const where = and(matching(plan.filters), asUnderstood(reading));
    if (await hasMatch(context, where)) return reading;
  }

  // The words of a guess may also be picked from all over a title, as in "Xí 3PN 7 tỷ".
  if (plan.guesses.length === 0 || keywordsOf(plan).length === 0) return undefined;
  const plain = { ...plan, guesses: [] };
  return (await hasMatch(context, and(matching(plan.filters), asTitled(plain))))
    ? plain
    : undefined;
}

function withWords(typed: Plan, words: Word[]): Plan {
  return { ...planOf({ ...typed.filters, q: textOf(words) }), typed };
}

/** Decides how to run a search. When no reading finds anything, it is the fullest one. */
export async function understand(context: Context, filters: SearchFilters): Promise<Plan> {
  const typed = planOf(filters);
  if (typed.words.length === 0) return typed;
  if (filters.spelling === 'typed') return (await firstThatFinds(context, typed)) ?? typed;

  const known = await correctUnknownWords(context, typed);
  const plan = known ? withWords(typed, known) : typed;
  const found = await firstThatFinds(context, plan);
  if (found || known) return found ?? plan;

  const fitting = await correctInContext(context, typed);
  return (fitting && (await firstThatFinds(context, withWords(typed, fitting)))) ?? typed;
}
