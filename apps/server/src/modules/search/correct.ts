import {
  fromTelex,
  isSurelyTelex,
  isSyllable,
  isWithinSlips,
  needsOf,
  type Word,
} from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { findCandidates, respell } from './candidates';
import { bestAttested, EVIDENCE } from './evidence';
import { LEXICON } from './language';
import { keywordsOf, type Plan } from './plan';
import { having } from './scan/condition';
import { hasMatch } from './scan/matches';
import { EVERYTHING, narrowed } from './scan/selection';
import { findWords, isCorrectable } from './vocabulary';

/** Past these, a search is pasted text or noise, and each word would cost queries. */
const MAX_KEYWORDS = 12;
const MAX_TYPOS = 3;
const MAX_KEYWORDS_IN_CONTEXT = 6;

/** A shorter word is one slip from too many others for frequency alone to choose. */
const SURE_FROM_LENGTH = 4;
const BRAND_FROM_LENGTH = 6;

/** A real syllable is changed only when this many words, it included, then stand in one title. */
const CONTEXT_WORD_COUNT = 3;

const swap = (words: Word[], from: Word, to: Word) => words.map((it) => (it === from ? to : it));

/** Abbreviations and joined names are right even when no listing writes them so. */
function suspectsOf(plan: Plan): Word[] {
  const keywords = keywordsOf(plan).flat();
  if (keywords.length > MAX_KEYWORDS) return [];
  return keywords.filter((it) => isCorrectable(it) && needsOf([it], LEXICON).flat().length === 1);
}

async function findUnknown(context: Context, words: Word[]): Promise<Word[]> {
  const keys = words.map(({ key }) => key);
  const known = new Set((await findWords(context, keys)).map(({ key }) => key));
  const unknown: Word[] = [];
  for (const word of words.filter(({ key }) => !known.has(key))) {
    if (!(await hasMatch(context, narrowed(EVERYTHING, having(word.key))))) unknown.push(word);
  }
  return unknown;
}

/** Sellers mistype brands too, so "huyndai" is wrong even though some listings have it. */
function brandFor({ key }: Word): string | undefined {
  if (key.length < BRAND_FROM_LENGTH || LEXICON.brandKeys.includes(key)) return undefined;
  return LEXICON.brandKeys.find(
    (it) => it.length >= BRAND_FROM_LENGTH && isWithinSlips(key, it, 1),
  );
}

/** Whether a correction may be due even though the search finds something. */
export function hasBrandSlip(plan: Plan): boolean {
  return suspectsOf(plan).some(brandFor);
}

/** Two syllables meet in some title by chance: "bánh mì" is no slip for "bán ... Mỹ". */
function reword(words: Word[], required: Word[], from: Word, to: Word) {
  const isWeak = isSyllable(from.key) && required.length < CONTEXT_WORD_COUNT;
  const anchored = isWeak ? to : undefined;
  return { it: to, words: swap(words, from, to), required: swap(required, from, to), anchored };
}

async function correctWord(context: Context, word: Word, words: Word[], others: Word[]) {
  const candidates = await findCandidates(context, word);
  const wordings = candidates.map((it) => reword(words, [...others, word], word, it));
  const titled = await bestAttested(context, wordings, 'inTitle');
  const best =
    titled?.evidence === EVIDENCE.none
      ? await bestAttested(context, wordings, 'inListing')
      : titled;
  if (!best) return undefined;

  if (isSyllable(word.key)) {
    const hasContext = words.length >= CONTEXT_WORD_COUNT && best.evidence >= EVIDENCE.inTitle;
    return hasContext ? best.it : undefined;
  }
  const isBorneOut = words.length > 1 && best.evidence > EVIDENCE.none;
  return isBorneOut || word.key.length >= SURE_FROM_LENGTH ? best.it : undefined;
}

/** The search with Telex keys and words that no listing has put right; undefined if it had none. */
export async function correctUnknownWords(context: Context, plan: Plan) {
  const suspects = suspectsOf(plan);
  if (suspects.length === 0) return undefined;
  const unknown = await findUnknown(context, suspects);
  const isTelex = unknown.some(isSurelyTelex);

  let words = plan.words.map((word) => {
    if (!suspects.includes(word)) return word;
    const text = (isTelex ? fromTelex(word) : undefined) ?? brandFor(word);
    const isForeign = !unknown.includes(word) && text !== brandFor(word);
    return text && !isForeign ? respell(word, text) : word;
  });

  const typos = unknown.filter((word) => words.includes(word));
  const others = keywordsOf(plan)
    .flat()
    .filter((word) => words.includes(word) && !typos.includes(word));
  for (const typo of typos.length > MAX_TYPOS ? [] : typos) {
    const meant = await correctWord(context, typo, words, others);
    if (meant) words = swap(words, typo, meant);
  }
  return words.some((word, index) => word !== plan.words[index]) ? words : undefined;
}

/** For a slip that made another real word: the one change after which a title has every word. */
export async function correctInContext(context: Context, plan: Plan) {
  const { words } = plan;
  const required = keywordsOf(plan).flat();
  if (words.length < CONTEXT_WORD_COUNT || required.length > MAX_KEYWORDS_IN_CONTEXT)
    return undefined;

  // Words that a listing has together are right, and it is the filters that left nothing.
  const asTyped = await bestAttested(context, [{ words, required }], 'inListing');
  if (asTyped?.evidence !== EVIDENCE.none) return undefined;

  // A query for each word, since the index is quick only when it can require all the others.
  let best = { words, evidence: Number(EVIDENCE.inListing) };
  for (const word of required.filter(isCorrectable)) {
    const wordings = (await findCandidates(context, word)).map((it) =>
      reword(words, required, word, it),
    );
    const attested = await bestAttested(context, wordings, 'inTitle');
    if (attested && attested.evidence > best.evidence) best = attested;
  }
  return best.evidence >= EVIDENCE.inTitle ? best.words : undefined;
}
