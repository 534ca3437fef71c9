import { foldWords } from '../text/fold';
import { findPhrase, type IndexedText, indexText, type Span } from './findPhrase';
import type { BannedGroup, BannedWordFlag } from './flags';
import { type Letter, lettersOf, spell } from './letters';

export interface BannedTerm {
  term: string;
  group: BannedGroup;
  /** Innocent phrases. The term does not count where one of them overlaps it. */
  except: string[];
}

const FIELDS = ['title', 'body', 'contact_name', 'street'] as const;
const EXCERPT_REACH = 30;
const MOST_FLAGS = 50;

const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;

/** Only terms and their exceptions are spelt here, so this stays as small as the list. */
const spellings = new Map<string, Letter[][]>();

function spellOnce(phrase: string): Letter[][] {
  const words = spellings.get(phrase) ?? spell(phrase);
  spellings.set(phrase, words);
  return words;
}

function findTerm(text: IndexedText, hasAccents: boolean, { term, except }: BannedTerm): Span[] {
  const words = spellOnce(term);
  // Someone who types accents and writes "sung" or "phao" means just that.
  const spans = findPhrase(text, words, hasAccents && words.length === 1 ? 'all' : 'any');
  if (spans.length === 0) return spans;

  const innocent = except.flatMap((phrase) => findPhrase(text, spellOnce(phrase), 'all_or_none'));
  return spans.filter((span) => !innocent.some((other) => overlaps(span, other)));
}

function excerptOf(text: string, { start, end }: Span): string {
  return foldWords(text.slice(Math.max(0, start - EXCERPT_REACH), end + EXCERPT_REACH)).join(' ');
}

/** The banned terms in a listing's words, in reading order. Overlapping ones are one flag. */
export function findBannedWords(
  listing: { title: string; body: string; contact_name?: string | null; street?: string },
  terms: readonly BannedTerm[],
): BannedWordFlag[] {
  const flags = FIELDS.flatMap((field) => {
    const written = listing[field] ?? '';
    const text = indexText(lettersOf(written));
    const hasAccents = text.letters.some(({ marks }) => marks.length > 0);
    const matches = terms
      .flatMap((each) => findTerm(text, hasAccents, each).map((span) => ({ ...each, ...span })))
      .sort((a, b) => a.start - b.start || b.end - a.end);

    const kept: BannedWordFlag[] = [];
    for (const { term, group, start, end } of matches) {
      const last = kept.at(-1);
      if (last && start < last.end) {
        last.end = Math.max(last.end, end);
        continue;
      }
      const excerpt = excerptOf(written, { start, end });
      kept.push({ kind: 'banned_word', term, group, field, start, end, excerpt });
    }
    return kept;
  });
  return flags.slice(0, MOST_FLAGS);
}
