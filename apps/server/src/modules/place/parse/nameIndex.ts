import { splitName } from '../names';
import { phraseKey, phraseSpelling, toWords, type Word } from './words';

const LONGEST_NAME = 7;

const KIND_SPELLINGS: Record<string, string[]> = {
  tỉnh: ['t'],
  'thành phố': ['tp'],
  quận: ['q', 'district'],
  huyện: ['h'],
  'thị xã': ['tx'],
  phường: ['p', 'f', 'ward'],
  xã: ['x'],
  'thị trấn': ['tt'],
  'đặc khu': [],
};

const KIND_BY_KEY = new Map(
  Object.entries(KIND_SPELLINGS).flatMap(([kind, short]) =>
    [kind, ...short].map((text) => [phraseKey(toWords(text)), kind] as const),
  ),
);

interface Entry<T> {
  value: T;
  kind: string;
  spelling: string;
}

export interface NameIndex<T> {
  /** The kinds that may be written before these names. */
  kinds: string[];
  entries: Map<string, Entry<T>[]>;
}

export interface Match<T> {
  /** More than one when the name is ambiguous. */
  values: T[];
  /** The words in front of the name. */
  rest: Word[];
  /** The kind that was written, such as "quận". */
  kind?: string;
  /** False when the words may only be the end of something longer, such as a street's name. */
  isWhole: boolean;
}

export function indexNames<T>(kinds: string[], named: (readonly [string, T])[]): NameIndex<T> {
  const entries = new Map<string, Entry<T>[]>();
  for (const [name, value] of named) {
    const { kind, proper } = splitName(name);
    const words = toWords(proper, true);
    const key = phraseKey(words);
    entries.set(key, [
      ...(entries.get(key) ?? []),
      { value, kind, spelling: phraseSpelling(words) },
    ]);
  }
  return { kinds, entries };
}

/** The last words of a text, unless a separator runs through them. */
function lastWords(words: Word[], count: number): Word[] {
  const phrase = count > words.length ? [] : words.slice(-count);
  return phrase.slice(1).some(({ follows }) => follows === 'separator') ? [] : phrase;
}

/** A written kind or accent narrows the choice. A stale or mistyped one rules nothing out. */
function narrow<T>(entries: Entry<T>[], name: Word[], kind?: string): T[] {
  const prefer = (all: Entry<T>[], test: (entry: Entry<T>) => boolean) =>
    all.some(test) ? all.filter(test) : all;
  const spelling = phraseSpelling(name);
  const spelled = prefer(entries, (entry) => entry.spelling === spelling);
  return [...new Set(prefer(spelled, (entry) => entry.kind === kind).map(({ value }) => value))];
}

/** Every way to read the end of a text as a name in the index, longest first. */
export function* matchEnd<T>(
  words: Word[],
  index: NameIndex<T>,
  accepts: (value: T) => boolean = () => true,
): Generator<Match<T>> {
  for (let length = LONGEST_NAME; length > 0; length--) {
    const name = lastWords(words, length);
    const entries = index.entries.get(phraseKey(name))?.filter(({ value }) => accepts(value));
    if (!entries?.length) continue;

    for (const kindLength of [2, 1]) {
      const written = lastWords(words, length + kindLength).slice(0, kindLength);
      const kind = KIND_BY_KEY.get(phraseKey(written));
      if (kind && index.kinds.includes(kind)) {
        const rest = words.slice(0, -length - kindLength);
        yield { values: narrow(entries, name, kind), rest, kind, isWhole: true };
      }
    }

    // A bare number is a house's, not a district's or a ward's.
    if (name.every(({ text }) => /^\d/.test(text))) continue;
    const isWhole = name[0]?.follows !== 'word';
    yield { values: narrow(entries, name), rest: words.slice(0, -length), isWhole };
  }
}
