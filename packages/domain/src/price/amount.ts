const THOUSAND = 1_000n;
const MILLION = 1_000_000n;
const BILLION = 1_000_000_000n;

/** Folded words, slang included: củ is a million and tỏi a billion. */
const SCALES: Record<string, bigint> = {
  k: THOUSAND,
  nghin: THOUSAND,
  ngan: THOUSAND,
  tr: MILLION,
  trieu: MILLION,
  cu: MILLION,
  ty: BILLION,
  ti: BILLION,
  toi: BILLION,
};

/** A figure and its scale, such as "90 trieu", "5 tram nghin" or "2 nghin ty". */
const TERM = /^(\d[\d., ]*?) ?(tram )?((?:nghin|ngan) (?=t[yi]))?([a-z]+) ?/;
const GROUPED = /^([1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const DECIMAL = /^(\d+)(?:[.,](\d+))?$/;
const DECIMAL_OR_GROUPED = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** A figure times its scale, or null if that is unclear or not a whole number. */
function scaleFigure(figure: string, scale: bigint): bigint | null {
  // "5.990 tỷ" has decimals and "1.500k" thousands, but sellers mean either by "1.500 triệu".
  const isUnclear = scale >= MILLION && DECIMAL_OR_GROUPED.test(figure);
  if (isUnclear && (scale !== BILLION || figure.endsWith('000'))) return null;

  const grouped = isUnclear ? null : GROUPED.exec(figure);
  const [, whole, fraction = ''] = grouped
    ? [figure, grouped[1]?.replace(/\D/g, ''), grouped[3]]
    : (DECIMAL.exec(figure) ?? []);
  if (whole === undefined) return null;

  const scaled = BigInt(whole + fraction) * scale;
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : null;
}

/** What follows the last scale: the fraction in "7ty9" and "2 triệu rưỡi", or plain đồng. */
function readTail(tail: string, scale: bigint): bigint | null {
  if (tail === 'ruoi') return scale / 2n;
  if (/^\d{1,3}$/.test(tail)) return scaleFigure(`0.${tail}`, scale);
  return GROUPED.test(tail) ? scaleFigure(tail, 1n) : null;
}

/** Each term is smaller than one step of the term before it, which is `step`. */
function sumTerms(text: string, step?: bigint): bigint | null {
  const [term, figure = '', hundreds, thousands, word = ''] = TERM.exec(text) ?? [];
  if (!term) return step ? readTail(text, step) : scaleFigure(text, 1n);

  const unit = Object.hasOwn(SCALES, word) ? SCALES[word] : undefined;
  if (!unit) return null;
  const scale = unit * (hundreds ? 100n : 1n) * (thousands ? THOUSAND : 1n);
  const head = scaleFigure(figure, scale);
  const remainder = text.slice(term.length);
  if (head === null || remainder === '') return head;

  const rest = head % scale === 0n ? sumTerms(remainder, scale) : null;
  return rest !== null && rest < scale ? head + rest : null;
}

/** The amount in a folded text with no currency or unit. One too large to hold stays too large. */
export function readAmount(text: string): number | null {
  const total = sumTerms(text);
  return total === null ? null : Math.min(Number(total), Number.MAX_SAFE_INTEGER);
}
