import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Settings } from './settings';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** How a random token is stored. It is too long to guess, so it needs no key. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** How a guessable value, such as a code or an address, is stored. */
export function keyedHash({ secret }: Settings, value: string): string {
  return createHmac('sha256', secret).update(value).digest('base64url');
}
