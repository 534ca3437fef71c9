import { CATEGORY } from '../category/ids';
import { findCategory, leafOf } from '../category/tree';
import type { Guess } from './guess';
import type { Lexicon } from './lexicon';
import { indexPhrases, phrasesAt } from './phrases';
import { covers, overlaps, type Span, type Word } from './words';

/** Hardly any rent is higher, and hardly any home is cheaper. */
const RENT_CEILING = 200_000_000;

const SOLD_ROOTS: number[] = [CATEGORY.car, CATEGORY.motorbike];

/** Words that only say that the subject is wanted. */
const SEEKING = indexPhrases(['tìm', 'cần tìm', 'tìm kiếm', 'muốn'].map((it) => [it, it] as const));

function dealByPrice(guesses: readonly Guess[]): number | undefined {
  const { price_min, price_max } = guesses.find(({ kind }) => kind === 'price')?.filters ?? {};
  if ((price_max ?? price_min ?? 0) > RENT_CEILING) return CATEGORY.propertySale;
  return price_max === undefined ? undefined : CATEGORY.propertyRent;
}

/**
 * What is being looked for. Vietnamese names that first, so only the first free words count:
 * "mũ bảo hiểm xe máy" is no motorbike.
 */
export function readSubject(
  words: readonly Word[],
  { subjects, deals, categories }: Lexicon,
  guesses: readonly Guess[],
  overruled: readonly Span[],
  chosenId?: number,
): Guess[] {
  const taken = [...guesses, ...overruled];
  const from = words.findIndex((_, index) => !covers(taken, index));
  if (from < 0) return [];

  // In "tìm việc" they are the subject's own.
  const isSubject = phrasesAt(words, from, subjects).length > 0;
  const start = isSubject ? from : (phrasesAt(words, from, SEEKING)[0]?.to ?? from);
  const deal = phrasesAt(words, start, deals)[0];
  const found = phrasesAt(words, deal?.to ?? start, subjects).find((it) => !overlaps(taken, it));
  const subject = found?.values[0];
  const root = findCategory(categories, subject?.categoryId)?.root;
  if (!found || !subject || !root) return [];

  const isProperty = root.id === CATEGORY.property;
  const isSold = deal?.values[0] === CATEGORY.propertySale && SOLD_ROOTS.includes(root.id);
  if (deal && !isProperty && !isSold) return [];

  const standsAlone = found.to === words.length || covers(taken, found.to);
  const isMeasured = guesses.some(({ area, bedrooms }) => area ?? bedrooms);
  const byPrice = dealByPrice(guesses);
  const isHome = standsAlone || isMeasured || byPrice === CATEGORY.propertySale;
  if (subject.isWeak && !isHome) return [];

  const isOpen = subject.categoryId === CATEGORY.property;
  const chosen = root.children.find(({ id }) => id === chosenId)?.id;
  const category_id = (isOpen && (chosen ?? deal?.values[0] ?? byPrice)) || subject.categoryId;
  const name = leafOf(findCategory(categories, category_id) ?? { root }).name;

  const purpose = category_id === CATEGORY.propertySale ? 'bán' : 'cho thuê';
  const isNarrowed = category_id !== subject.categoryId;
  const type =
    subject.type && (isNarrowed ? `${subject.type.label} ${purpose}` : subject.type.label);
  const label = type ?? name;
  return [
    {
      kind: 'category',
      label,
      from,
      to: found.to,
      filters: { category_id },
      fact: subject.type?.fact,
    },
  ];
}
