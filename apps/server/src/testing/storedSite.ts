import type { CallName } from '@chophien/api/contract';
import { calls } from '@chophien/api/contract';
import { sql } from 'drizzle-orm';
import { createApp } from '../app';
import { describeTables } from '../modules/backup/catalog';
import { type Context, openContext } from '../platform/context';
import { readSettings } from '../platform/settings';
import { requestFor } from './requests';

/** A stored site is made and opened at this moment, so nothing in it ever expires. */
const STORED_AT = Date.parse('2026-12-30T03:00:00Z');

export async function withStoredSite<Result>(
  environment: Record<string, string>,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const context = await openContext(readSettings(environment), { now: () => STORED_AT });
  return work(context).finally(context.close);
}

export async function countRows({ db }: Context): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const { name } of await describeTables(db()))
    counts[name] = await db().$count(sql.raw(name));
  return counts;
}

export function askerOn(context: Context) {
  const app = createApp(context);
  return async (name: CallName, token: string): Promise<unknown> => {
    const response = await app.fetch(requestFor(calls[name], {}, token));
    if (!response.ok) throw new Error(`${name} answered ${await response.text()}`);
    return response.json();
  };
}
