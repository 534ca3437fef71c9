import { formatNumber } from '@chophien/domain';

/** A counter and, past the limit, a message. `maxLength` would cut pasted text without a word. */
export function lengthLimit(label: string, cleanText: string, limit: number | undefined) {
  if (limit === undefined) return {};
  const { length } = cleanText;
  const problem = `${label} dài tối đa ${formatNumber(limit)} ký tự.`;
  return { counter: { length, limit }, problem: length > limit ? problem : undefined };
}
