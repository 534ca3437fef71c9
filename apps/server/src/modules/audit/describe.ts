import { type AuditEntry, formatDate, formatMoment, formatNumber } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { findPeople } from '../account';
import type { AuditRow } from './tables';
import { FIELD_WORDS, type FieldWords, TARGET_WORDS } from './vocabulary';

const UNNAMED: FieldWords = { label: 'Thông tin khác' };
const NONE = 'Không có';

const DAY = /^\d{4}-\d\d-\d\d$/;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/;

function describeNumber(value: number, { as }: FieldWords): string {
  if (as === 'reference') return `số ${value}`;
  if (as === 'money') return `${formatNumber(value)} đ`;
  return formatNumber(value) + (as === 'percent' ? '%' : '');
}

function describeText(text: string): string {
  if (Number.isNaN(Date.parse(text))) return text;
  if (DAY.test(text)) return formatDate(text);
  return INSTANT.test(text) ? formatMoment(text) : text;
}

function describeValue(value: unknown, words: FieldWords): string {
  if (value === null || value === '') return NONE;
  if (words.as === 'presence') return 'Có';
  if (Array.isArray(value)) {
    if (words.as === 'count') return formatNumber(value.length);
    return value.map((each) => describeValue(each, words)).join('; ') || NONE;
  }
  if (typeof value === 'object') {
    return describeFields(Object.entries(value))
      .map((part) => `${part.label}: ${part.value}`)
      .join(', ');
  }

  const text = String(value);
  if (words.values && Object.hasOwn(words.values, text)) return words.values[text] ?? text;
  if (typeof value === 'boolean') return value ? 'Có' : 'Không';
  return typeof value === 'number' ? describeNumber(value, words) : describeText(text);
}

function describeFields(fields: AuditRow['input']): AuditEntry['details'] {
  return fields.map(([field, value]) => {
    const words = FIELD_WORDS[field] ?? UNNAMED;
    return { label: words.label, value: describeValue(value, words) };
  });
}

function describeTarget(
  { target_kind, target_id, target_name }: AuditRow,
  person?: string,
): AuditEntry['target'] {
  const words = TARGET_WORDS[target_kind];
  if (!words) return null;
  const id = Number(target_id);
  const name = person ?? (target_name && `“${target_name}”`) ?? (id ? `số ${id}` : '');
  return { label: `${words.noun} ${name}`.trim(), url: id ? words.urlOf(id) : null };
}

const userIdOf = (row: AuditRow) => (row.target_kind === 'users' ? Number(row.target_id) : 0);

/** Entries as people read them. Names are today's, so those of deleted accounts are gone. */
export async function describeEntries(context: Context, rows: AuditRow[]): Promise<AuditEntry[]> {
  const people = await findPeople(
    context,
    rows.flatMap((row) => [row.actor_id ?? 0, userIdOf(row)]).filter(Boolean),
  );
  return rows.map((row) => ({
    id: row.id,
    created_at: row.created_at.toISOString(),
    actor: people.get(row.actor_id ?? 0) ?? null,
    action: row.action,
    target: describeTarget(row, people.get(userIdOf(row))?.name),
    details: describeFields(row.input),
  }));
}
