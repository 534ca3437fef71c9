import { hash, verify } from '@node-rs/argon2';

/** OWASP's first choice for Argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export function hashPassword(password: string): Promise<string> {
  return hash(password, COST);
}

/** Takes as long without a hash as with one, so that timing does not tell who has an account. */
export async function isRightPassword(passwordHash: string | null | undefined, password: string) {
  if (passwordHash) return verify(passwordHash, password);
  await hashPassword(password);
  return false;
}
