import { CATEGORY, findCategory, type SearchFilters } from '@chophien/domain';
import { type Guess, textOf, type Word } from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { correctInContext, correctUnknownWords, hasBrandSlip } from './correct';
import { matching } from './filters';
import { LEXICON } from './language';
import { asTitled, asUnderstood, keywordsOf, type Plan, planOf } from './plan';
import { hasMatch } from './scan/matches';
import { EVERYTHING, narrowed } from './scan/selection';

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

function findsAsUnderstood(context: Context, plan: Plan): Promise<boolean> {
  return hasMatch(context, narrowed(matching(plan.filters), asUnderstood(plan)));
}

/** `tried` is how many of the readings are already known to find nothing. */
export async function firstThatFinds(
  context: Context,
  plan: Plan,
  tried = 0,
): Promise<Plan | undefined> {
  for (const reading of readingsOf(plan).slice(tried)) {
    if (await findsAsUnderstood(context, reading)) return reading;
  }

  // The words of a guess may also be picked from all over a title, as in "Xí 3PN 7 tỷ".
  if (plan.guesses.length === 0 || keywordsOf(plan).length === 0) return undefined;
  const plain = { ...plan, guesses: [] };
  return (await hasMatch(context, narrowed(matching(plan.filters), asTitled(plain))))
    ? plain
    : undefined;
}

function withWords(typed: Plan, words: Word[]): Plan {
  return { ...planOf({ ...typed.filters, q: textOf(words) }), typed };
}

/** Another way to run a search. When no reading finds anything, it is the fullest one. */
async function reconsider(context: Context, typed: Plan, tried: number): Promise<Plan> {
  if (typed.filters.spelling === 'typed')
    return (await firstThatFinds(context, typed, tried)) ?? typed;

  const known = await correctUnknownWords(context, typed);
  const plan = known ? withWords(typed, known) : typed;
  const found = await firstThatFinds(context, plan, known ? 0 : tried);
  if (found || known) return found ?? plan;

  const fitting = await correctInContext(context, typed);
  return (fitting && (await firstThatFinds(context, withWords(typed, fitting)))) ?? typed;
}

async function settle(context: Context, typed: Plan): Promise<Plan> {
  if (typed.words.length === 0) return typed;
  if (hasBrandSlip(typed)) return reconsider(context, typed, 0);

  // Asking the index for either of two readings is many times slower than asking for one.
  const [finds, isInATitle] = await Promise.all([
    findsAsUnderstood(context, typed),
    typed.guesses.length === 0 || hasMatch(context, narrowed(EVERYTHING, asTitled(typed))),
  ]);
  return finds ? { ...typed, isInNoTitle: !isInATitle } : reconsider(context, typed, 1);
}

/** Decides how to run a search. */
export function understand(context: Context, filters: SearchFilters): Promise<Plan> {
  return settle(context, planOf(filters));
}

/** Runs a search as it is understood. Plain keywords are simply tried, since most find something. */
export async function runUnderstood<Result extends { total: number }>(
  context: Context,
  filters: SearchFilters,
  run: (plan: Plan) => Promise<Result>,
): Promise<{ plan: Plan; result: Result }> {
  const typed = planOf(filters);
  if (typed.words.length === 0 || typed.guesses.length > 0 || hasBrandSlip(typed)) {
    const plan = await settle(context, typed);
    return { plan, result: await run(plan) };
  }

  const result = await run(typed);
  const plan = result.total > 0 ? typed : await reconsider(context, typed, 1);
  return { plan, result: plan === typed ? result : await run(plan) };
}
