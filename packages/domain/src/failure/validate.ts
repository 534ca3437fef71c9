import * as z from 'zod/mini';
import { formatNumber } from '../text/number';
import type { FieldErrors } from './failure';

export type Validated<T> = { ok: true; value: T } | { ok: false; fields: FieldErrors };

const UNIT: Record<string, string> = { string: ' ký tự', array: ' mục' };

/** Words the issues for which a schema has no message of its own. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined || issue.input === null) return 'Bạn chưa điền mục này.';
      if (issue.expected === 'int') return 'Mục này phải là số nguyên.';
      return issue.expected === 'number' ? 'Mục này phải là số.' : 'Giá trị không đúng định dạng.';
    case 'too_big':
      return `Tối đa ${formatNumber(Number(issue.maximum))}${UNIT[issue.origin] ?? ''}.`;
    case 'too_small':
      return `Tối thiểu ${formatNumber(Number(issue.minimum))}${UNIT[issue.origin] ?? ''}.`;
    default:
      return 'Giá trị không hợp lệ.';
  }
}

/** Checks a value against a schema, and keeps the first Vietnamese message of each field. */
export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
): Validated<z.output<Schema>> {
  const result = z.safeParse(schema, value, { error: describeIssue });
  if (result.success) return { ok: true, value: result.data };

  const fields: FieldErrors = {};
  for (const issue of result.error.issues) fields[issue.path.join('.')] ??= issue.message;
  return { ok: false, fields };
}
