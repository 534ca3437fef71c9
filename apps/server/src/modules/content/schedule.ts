import { and, gt, isNull, lte, or } from 'drizzle-orm';
import type { banners, notices } from './tables';

/** From its start, and until its end if it has one. A draft has no start. */
export function isRunning({ starts_at, ends_at }: typeof banners | typeof notices, now: number) {
  const time = new Date(now);
  return and(lte(starts_at, time), or(isNull(ends_at), gt(ends_at, time)));
}
