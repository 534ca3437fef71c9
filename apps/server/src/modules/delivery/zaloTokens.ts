import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Context } from '../../platform/context';
import { postForJson } from '../../platform/postForJson';
import type { ZaloSettings } from '../../platform/providerSettings';
import { seal, unseal } from '../../platform/seal';
import { hashToken } from '../../platform/secrets';
import { isInTransaction } from './isInTransaction';
import { SendFailure } from './sendFailure';
import { zaloTokens } from './tables';

/** The shorter of the two lifetimes that Zalo's guides give. */
const ASSUMED_LIFETIME_MS = HOUR_MS;
const MARGIN_MS = 5 * MINUTE_MS;

const refreshAnswer = z.union([
  z.object({
    access_token: z.string(),
    refresh_token: z.string(),
    expires_in: z.optional(z.unknown()),
  }),
  z.object({ error: z.number() }),
]);

type Row = typeof zaloTokens.$inferSelect;

function usableToken({ settings, now }: Context, row: Row | undefined, rejected?: string) {
  if (!row?.access_token || row.expires_at.getTime() - MARGIN_MS <= now()) return undefined;
  const token = unseal(settings, row.access_token);
  return token === rejected ? undefined : token;
}

async function exchange({ settings }: Context, zalo: ZaloSettings, refresh_token: string) {
  const result = await postForJson({
    url: `${zalo.oauthUrl}/v4/oa/access_token`,
    timeoutMs: settings.sendTimeoutMs,
    headers: { secret_key: zalo.secretKey },
    body: new URLSearchParams({ app_id: zalo.appId, refresh_token, grant_type: 'refresh_token' }),
    answer: refreshAnswer,
  });
  if ('problem' in result) throw new SendFailure('Zalo OAuth', result.problem, 'outage');
  if ('error' in result.answer) throw new SendFailure('Zalo OAuth', result.answer.error, 'setup');
  return result.answer;
}

/**
 * A good access token other than `rejected`. A refresh token works once, so servers refresh in turn
 * under a row lock, and the new pair is committed before anyone uses it.
 */
export async function accessToken(context: Context, zalo: ZaloSettings, rejected?: string) {
  if (isInTransaction(context)) throw new Error("A rollback would lose Zalo's refresh token");

  const { db, now, settings } = context;
  const first_token_hash = hashToken(zalo.firstRefreshToken);
  const isOurs = eq(zaloTokens.first_token_hash, first_token_hash);
  const [stored] = await db().select().from(zaloTokens).where(isOurs);
  const current = usableToken(context, stored, rejected);
  if (current) return current;

  return context.transaction(async () => {
    const refresh_token = seal(settings, zalo.firstRefreshToken);
    await db()
      .insert(zaloTokens)
      .values({ first_token_hash, refresh_token, expires_at: new Date(now()) })
      .onConflictDoNothing();
    const [locked] = await db().select().from(zaloTokens).where(isOurs).for('update');
    const refreshedMeanwhile = usableToken(context, locked, rejected);
    if (refreshedMeanwhile) return refreshedMeanwhile;

    const lastToken = unseal(settings, locked?.refresh_token ?? refresh_token);
    const pair = await exchange(context, zalo, lastToken);
    await db()
      .update(zaloTokens)
      .set({
        access_token: seal(settings, pair.access_token),
        refresh_token: seal(settings, pair.refresh_token),
        expires_at: new Date(now() + (Number(pair.expires_in) * SECOND_MS || ASSUMED_LIFETIME_MS)),
      })
      .where(isOurs);
    return pair.access_token;
  });
}
