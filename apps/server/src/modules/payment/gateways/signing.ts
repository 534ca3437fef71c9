import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import * as z from 'zod/mini';

/** Fields as they are signed: an absent one is empty. */
export type Fields = Partial<Record<string, unknown>>;

export function hmac(algorithm: 'sha256' | 'sha512', key: string, text: string): string {
  return createHmac(algorithm, key).update(text).digest('hex');
}

export function isSameSignature(expected: string | null, given: unknown): boolean {
  if (!expected || typeof given !== 'string') return false;
  const [ours, theirs] = [Buffer.from(expected), Buffer.from(given.toLowerCase())];
  return ours.length === theirs.length && timingSafeEqual(ours, theirs);
}

export function pipeJoined(fields: Fields, names: string[]): string {
  return names.map((name) => fields[name] ?? '').join('|');
}

/** 24 hex digits, which every gateway takes as an id. */
export function randomId(): string {
  return randomBytes(12).toString('hex');
}

/** Undefined unless the text is JSON of that shape. */
export function readJson<Value>(schema: z.ZodMiniType<Value>, text: string): Value | undefined {
  try {
    return z.safeParse(schema, JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Gateways send numbers as numbers or as text. */
export const wholeNumber = z.union([
  z.int(),
  z.pipe(z.string().check(z.regex(/^-?\d{1,15}$/)), z.transform(Number)),
]);

/** What can be signed, and stored in a text column. */
export const scalar = z.union([z.number(), z.string().check(z.regex(/^[^\0]*$/))]);
