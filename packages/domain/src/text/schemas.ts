import * as z from 'zod/mini';
import { cleanLine, cleanParagraphs } from './clean';
import { formatNumber } from './number';

/** The largest id that a PostgreSQL `integer` holds. */
export const MAX_ID = 2_147_483_647;

export const idSchema = z.int().check(z.gte(1), z.lte(MAX_ID));

/** A moment that an answer gave, sent back. PostgreSQL has no year 0. */
export const momentSchema = z.iso.datetime().check(z.startsWith('2'));

interface TextRule {
  /** How messages name the field, such as "Tiêu đề". */
  label: string;
  min: number;
  max: number;
  multiline?: boolean;
}

/** Text that a person types. It is cleaned first and measured afterwards. */
export function textSchema({ label, min, max, multiline }: TextRule) {
  const missing = `Bạn chưa nhập ${label.toLowerCase()}.`;
  return z.string(missing).check(
    z.overwrite(multiline ? cleanParagraphs : cleanLine),
    z.minLength(min, {
      error: ({ input }) => (input === '' ? missing : `${label} cần ít nhất ${min} ký tự.`),
    }),
    z.maxLength(max, `${label} dài tối đa ${formatNumber(max)} ký tự.`),
  );
}
