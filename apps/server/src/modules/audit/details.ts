import { type AuditEntry, formatDate, formatMoment, formatNumber } from '@chophien/domain';
import { FIELD_WORDS, type FieldWords } from './fieldWords';
import type { AuditRow } from './tables';

type NameOfUser = (id: number) => string | undefined;

const UNNAMED: FieldWords = { label: 'Thông tin khác' };
const NONE = 'Không có';

const DAY = /^\d{4}-\d\d-\d\d$/;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/;

function describeNumber(value: number, { as }: FieldWords, nameOf: NameOfUser): string {
  if (as === 'person') return nameOf(value) ?? NONE;
  if (as === 'money') return `${formatNumber(value)} đ`;
  return formatNumber(value) + (as === 'percent' ? '%' : '');
}

function describeText(text: string): string {
  if (Number.isNaN(Date.parse(text))) return text;
  if (DAY.test(text)) return formatDate(text);
  return INSTANT.test(text) ? formatMoment(text) : text;
}

function describeValue(value: unknown, words: FieldWords, nameOf: NameOfUser): string {
  if (value === null || value === '') return NONE;
  if (words.as === 'presence') return 'Có';
  if (Array.isArray(value)) {
    if (words.as === 'count') return formatNumber(value.length);
    return value.map((each) => describeValue(each, words, nameOf)).join('; ') || NONE;
  }
  if (typeof value === 'object') {
    return describeFields(Object.entries(value), nameOf)
      .map((part) => `${part.label}: ${part.value}`)
      .join(', ');
  }

  const text = String(value);
  if (words.values && Object.hasOwn(words.values, text)) return words.values[text] ?? text;
  if (typeof value === 'boolean') return value ? 'Có' : 'Không';
  return typeof value === 'number' ? describeNumber(value, words, nameOf) : describeText(text);
}

export function describeFields(
  fields: AuditRow['input'],
  nameOf: NameOfUser,
): AuditEntry['details'] {
  return fields.map(([field, value]) => {
    const words = FIELD_WORDS[field] ?? UNNAMED;
    return { label: words.label, value: describeValue(value, words, nameOf) };
  });
}

export function userIdsIn(fields: AuditRow['input']): number[] {
  return fields.flatMap(([field, value]) =>
    FIELD_WORDS[field]?.as === 'person' && typeof value === 'number' ? value : [],
  );
}
