import { and, eq, gt, lte, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { tooManyRequests } from '../http/apiError';
import { keyedHash } from '../secrets';
import { rateLimits } from './tables';

export interface RateLimit {
  name: string;
  max: number;
  /** Replaces `max` in demo mode, where everyone shares one address. */
  demoMax?: number;
  /** A window opens with its first hit. */
  windowMs: number;
  /** The refusal's first sentence. The wait follows it. */
  reason: string;
}

function keyOf({ settings }: Context, limit: RateLimit, subject: string | number): string {
  return `${limit.name}:${keyedHash(settings, String(subject))}`;
}

/**
 * Counts one hit by `subject`, such as a phone or an address, and throws a 429 past the limit.
 * Answers the milliseconds until another hit is allowed.
 */
export async function spend(context: Context, limit: RateLimit, subject: string | number) {
  const now = context.now();
  const resets_at = new Date(now + limit.windowMs);
  const isOver = lte(rateLimits.resets_at, new Date(now));

  const [window] = await context
    .db()
    .insert(rateLimits)
    .values({ key: keyOf(context, limit, subject), hits: 1, resets_at })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        hits: sql`case when ${isOver} then 1 else ${rateLimits.hits} + 1 end`,
        resets_at: sql`case when ${isOver} then excluded.resets_at else ${rateLimits.resets_at} end`,
      },
    })
    .returning();

  const max = context.settings.mode === 'demo' ? (limit.demoMax ?? limit.max) : limit.max;
  if (!window || window.hits < max) return 0;

  const waitMs = window.resets_at.getTime() - now;
  if (window.hits > max) throw tooManyRequests(limit.reason, waitMs);
  return waitMs;
}

/** Takes one hit back, where only failures should count. */
export async function refund(context: Context, limit: RateLimit, subject: string | number) {
  await context
    .db()
    .update(rateLimits)
    .set({ hits: sql`${rateLimits.hits} - 1` })
    .where(and(eq(rateLimits.key, keyOf(context, limit, subject)), gt(rateLimits.hits, 0)));
}

export async function sweepRateLimits({ db, now }: Context): Promise<void> {
  await db()
    .delete(rateLimits)
    .where(lte(rateLimits.resets_at, new Date(now())));
}
