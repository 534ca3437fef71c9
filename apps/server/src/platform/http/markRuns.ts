import { invalidInput } from './apiError';

/** More than Unicode's stream-safe 30, counted across what cleaning would remove between them. */
const LONG_RUN = /(?:[\p{M}\uff9e\uff9f][\p{Cc}\p{Cf}\p{Cs}]*){31}/u;

/** Without recursion, since the input has not been checked for depth. */
export function hasLongRun(value: unknown): boolean {
  const waiting = [value];
  for (const each of waiting) {
    if (typeof each === 'string' && LONG_RUN.test(each)) return true;
    if (typeof each === 'object')
      for (const child of Object.values(each ?? {})) waiting.push(child);
  }
  return false;
}

/** Composing Unicode takes time by the square of such a run: seconds, for one body. */
export function refuseMarkRuns(input: object): void {
  const [field] = Object.entries(input).find(([, value]) => hasLongRun(value)) ?? [];
  if (field !== undefined) throw invalidInput({ [field]: 'Có quá nhiều dấu trên cùng một chữ.' });
}
