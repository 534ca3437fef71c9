import {
  beforeTelex,
  fromTelex,
  hasTypedAccents,
  isSyllable,
  isWithinSlips,
  oneSlipFrom,
  toWords,
  type Word,
} from '@chophien/domain/query';
import type { Context } from '../../platform/context';
import { findWords, type KnownWord, listFrequentWords } from './vocabulary';

const MAX_CANDIDATES = 24;

/** In a shorter word, two slips make a different word. */
const TWO_SLIPS_FROM_LENGTH = 7;

export function respell(word: Word, text: string): Word {
  return { ...word, ...toWords(text)[0], gap: word.gap };
}

/** One for each key: with the accents that were typed if it is ever written so, or else none. */
function toCandidates(word: Word, known: KnownWord[]): Word[] {
  // A letter that was left out or replaced takes its own accents with it: "thưng" for "thương".
  const keepsAccents = (it: Word) => word.marks !== '' && hasTypedAccents([it], [word]);
  const spellings = known.map(({ spelling }) => respell(word, spelling));
  const candidates = [...new Set(known.map(({ key }) => key))]
    .slice(0, MAX_CANDIDATES)
    .map((key) => {
      const same = spellings.filter((it) => it.key === key);
      const plain = same[0]?.text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');
      return (
        same.find(({ marks }) => marks === word.marks) ??
        same.find(keepsAccents) ??
        respell(word, plain ?? key)
      );
    });
  // Whoever typed "bánh" with its accent did not mean "bình".
  const isDeliberate = word.marks !== '' && isSyllable(word.key);
  return candidates.filter((it) => !isDeliberate || keepsAccents(it));
}

/** Known words that may have been meant, the likeliest first. */
export async function findCandidates(context: Context, word: Word): Promise<Word[]> {
  const syllable = respell(word, fromTelex(word) ?? word.text);
  const untelexed = beforeTelex(word);
  // The vocabulary writes a lone "y" as "i".
  const slips = oneSlipFrom(word.key).flatMap((slip) => toWords(slip)[0]?.key ?? []);
  const known = await findWords(context, [syllable.key, ...untelexed, ...slips]);

  const others = known.filter(({ key }) => key !== word.key);
  const isSyllableKnown = others.some(({ spelling }) => {
    const { key, marks } = respell(word, spelling);
    return key === syllable.key && marks === syllable.marks;
  });
  const telex = others.filter(({ key }) => untelexed.includes(key));
  const near = [...telex, ...others.filter(({ key }) => slips.includes(key))];
  const candidates = [...(isSyllableKnown ? [syllable] : []), ...toCandidates(word, near)];
  if (candidates.length > 0 || word.key.length < TWO_SLIPS_FROM_LENGTH) return candidates;

  const frequent = await listFrequentWords(context);
  return toCandidates(
    word,
    frequent.filter(({ key }) => isWithinSlips(word.key, key, 2)),
  );
}
