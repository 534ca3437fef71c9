import { MAX_ID } from '@chophien/domain';
import type { Random } from '@chophien/domain/samples';
import type * as z from 'zod/mini';

export type Schema = z.core.JSONSchema.JSONSchema;

/** What no JavaScript value would be written as: the text in JSON, and the text in an address. */
export class Raw {
  constructor(
    readonly json: string,
    readonly address = encodeURIComponent(json),
  ) {}
}

/** Long, yet within the size of a body. */
const LONG = 50_000;
const DEPTH = 20_000;

const WRONG_TYPES = [
  undefined,
  null,
  true,
  7,
  'chữ',
  [],
  [[null]],
  {},
  new Raw('{"toString":1,"valueOf":1,"length":1e9,"__proto__":{"id":1}}'),
  new Raw(`${'['.repeat(DEPTH)}${']'.repeat(DEPTH)}`),
  new Raw(`${'{"a":'.repeat(DEPTH)}1${'}'.repeat(DEPTH)}`),
];

const NUMBERS = [
  0,
  -1,
  0.5,
  1e-7,
  2 ** 15,
  MAX_ID,
  MAX_ID + 1,
  -MAX_ID - 2,
  Number.MAX_SAFE_INTEGER,
  Number.MIN_SAFE_INTEGER,
  new Raw('9007199254740993'),
  new Raw(`1${'0'.repeat(30)}`),
  new Raw('1e999'),
  new Raw('-0'),
];

const DAYS = ['0000-01-01', '0001-01-01', '1969-12-31', '2026-02-30', '2026-13-01', '9999-12-31'];
const MOMENTS = [
  ...DAYS.map((day) => `${day}T00:00:00.000Z`),
  '9999-12-31T23:59:59.999Z',
  '9999-12-31T23:59:59-23:59',
  '2026-03-02T24:60:60Z',
  `2026-03-02T03:00:00.${'1'.repeat(200)}Z`,
  '+275760-09-13T00:00:00.000Z',
];

const TEXTS = [
  '',
  '\0',
  'xe\0máy cũ còn tốt',
  new Raw('"xe \\ud800 máy cũ còn tốt"', 'xe%20%ED%A0%80%20m%'),
  '\'"\\ %_ :* & | !( $1 {a,b} \\',
  '__proto__',
  'constructor',
  'xe\r\nBcc: x@example.com',
  '\u202e😀İßǆ\u0301 ﷺ',
  '9'.repeat(25),
  `giá ${'9'.repeat(20)} tỷ ${'9'.repeat(12)}m2`,
  '//[',
];

/** Each of these makes some regular expression, or Unicode's composing, work hard. */
const RUNS = ['a', ' ', '1.', 'a@', '[', '*', '> ', '\u0323\u0301', '😀', 'ﷺ'];

const NOISE = [...'aZ09 đệ.,-+/\\%_<>&"\'()[]{}*?:;=@#\n\t\0\u0301\u200d\uffff😀', '\udc00'];

function textsFor({ maxLength, format, pattern }: Schema, valid: unknown, random: Random) {
  const isTime = format?.startsWith('date') || /^\d{4}-\d\d/.test(String(valid));
  if (isTime) return ['', '\0', ...DAYS, ...MOMENTS];

  const noise = () => Array.from({ length: random.int(1, 40) }, () => random.pick(NOISE)).join('');
  const filling = (length: number) => (run: string) => run.repeat(length / run.length);
  return [
    ...TEXTS,
    noise(),
    noise(),
    ...(typeof valid === 'string' ? [`${valid}\0`, valid.toUpperCase()] : []),
    ...(pattern || maxLength ? [] : [DAYS[0], DAYS[3]]),
    ...random.some(RUNS, 3).map(filling(LONG)),
    ...(maxLength ? random.some(RUNS, 3).map(filling(maxLength)) : []),
  ];
}

function listsFor({ maxItems = 5000 }: Schema, valid: unknown) {
  const [item = 1] = Array.isArray(valid) ? valid : [];
  const counted = (length: number) => Array.from({ length }, (_, index) => index + 1);
  return [[item, item], Array(maxItems).fill(item), counted(maxItems), counted(LONG / 2)];
}

const ODD_KEYS = ['\0', '\ud800', 'constructor', "a'b", 'k'.repeat(5000)];

/** Each form that a field may take. */
export function formsOf(schema: Schema | boolean | undefined): Schema[] {
  if (typeof schema !== 'object') return [];
  return (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
}

/** What to put in a field's place: wrong types, and the worst of each type that it takes. */
export function badValues(schema: Schema, valid: unknown, random: Random): unknown[] {
  const ofItsType = formsOf(schema).flatMap((form): unknown[] => {
    if (form.enum) return [...random.some(form.enum, 6), '\0', 'constructor', MAX_ID + 1];
    if (form.type === 'integer' || form.type === 'number') {
      const limits = [form.minimum, form.maximum].filter((limit) => limit !== undefined);
      return [...NUMBERS, ...limits, random.int(2, 99)];
    }
    if (form.type === 'string') return textsFor(form, valid, random);
    if (form.type === 'array') return listsFor(form, valid);
    if (form.type === 'object') return ODD_KEYS.map((key) => ({ ...Object(valid), [key]: 1 }));
    return form.type ? [false] : [...NUMBERS, ...TEXTS];
  });
  return [...new Set([...WRONG_TYPES, ...ofItsType])];
}
