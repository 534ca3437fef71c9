export type Span = readonly [start: number, end: number];

const SPELLED = 'khong|mot|hai|ba|bon|nam|sau|bay|tam|chin';
const DIGIT = `(?:\\d|(?<![a-z])(?:${SPELLED})(?![a-z])|(?<![a-np-z])o(?![a-np-z]))`;
const GAP = '[^a-z\\d]{0,3}';

/** Nine digits or more, however grouped or spelled. */
const NUMBER = new RegExp(`[+(]{0,2}${DIGIT}(?:${GAP}${DIGIT}){8,}`, 'g');

/** Dates and round amounts, which make long runs of digits in any work history. */
const HARMLESS =
  /(?<![\d.])(?:(?:\d{1,2}\/){0,2}(?:19[6-9]|20[0-4])\d|[1-9]\d?[.,]\d00[.,]000)(?!\d)/g;
const HALF_A_PHONE = 5;

const DOT = '(?:\\.| \\. ?| ?[([](?:\\.|dot|cham)[)\\]] ?| (?:dot|cham) )';
const AT = '(?: ?@ ?| ?[([](?:at|a cong)[)\\]] ?| a (?:cong|moc) )';
const WORD = '(?<![\\w.+-])[\\w.+-]+';
const NETWORK = 'zalo|facebook|fb|telegram|skype|viber|instagram|tiktok|linkedin|github|e-?mail';

const ADDRESSES = [
  `${WORD}${AT}[\\w-]+(?:${DOT}[a-z]+)+`,
  `${WORD} (?:at )?(?:gmail|yahoo|hotmail|icloud)(?:${DOT}[a-z]+)+`,
  `(?:${WORD})?@[\\w.]+`,
  '(?:https?://|www\\.)\\S+',
  // ASP.NET and its kin are skills.
  `(?!(?:asp|vb|ado)\\.net\\b)${WORD}${DOT}(?:com|vn|net|org|info|io|dev|xyz)\\b(?:[./]\\S+)?`,
  `(?!tp\\.)${WORD}\\.[a-z]{2,10}/\\S+`,
  `\\b(?:${NETWORK}) ?: ?\\S+`,
].map((pattern) => new RegExp(pattern, 'g'));

function mayBePhone(run: string): boolean {
  const digits = run.replace(HARMLESS, ' ').match(new RegExp(DIGIT, 'g')) ?? [];
  return digits.length >= HALF_A_PHONE || /^(?:(?:0|o|khong) |8 4)/.test(digits.join(' '));
}

const spanOf = ({ index, 0: text }: RegExpExecArray): Span => [index, index + text.length];

/** Where a text in lower case and without accents gives a phone, an e-mail, a link or a handle. */
export function contactSpans(plain: string): Span[] {
  const numbers = [...plain.matchAll(NUMBER)].filter(([run]) => mayBePhone(run));
  const addresses = ADDRESSES.flatMap((pattern) => [...plain.matchAll(pattern)]);
  return [...numbers, ...addresses].map(spanOf);
}
