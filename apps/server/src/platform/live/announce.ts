import type { LiveEvent } from '@chophien/domain';
import { sql } from 'drizzle-orm';
import type { Context } from '../context';
import { LIVE_CHANNEL } from './hub';

/** Tells the user's open pages, on any server. Inside a transaction, only once that commits. */
export async function announce({ db }: Context, userId: number, event: LiveEvent): Promise<void> {
  const payload = JSON.stringify({ user_id: userId, event });
  await db().execute(sql`select pg_notify(${LIVE_CHANNEL}, ${payload})`);
}
