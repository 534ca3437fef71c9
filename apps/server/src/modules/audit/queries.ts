import { type AuditChoices, type AuditFilters, DAY_MS, vietnamMidnight } from '@chophien/domain';
import { and, desc, eq, exists, gte, lt, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { countPageable } from '../../platform/database/countPageable';
import { users } from '../account';
import { describeEntries } from './describe';
import { auditLog } from './tables';

const LONGEST_HISTORY = 50;

async function readEntries(context: Context, where: SQL | undefined, limit: number, offset = 0) {
  const rows = await context
    .db()
    .select()
    .from(auditLog)
    .where(where)
    .orderBy(desc(auditLog.created_at), desc(auditLog.id))
    .limit(limit)
    .offset(offset);
  return describeEntries(context, rows);
}

export async function listAuditEntries(
  context: Context,
  { actor_id, action, from, to, limit, offset }: AuditFilters & { limit: number; offset: number },
) {
  const [first, last] = from && to && from > to ? [to, from] : [from, to];
  const where = and(
    actor_id ? eq(auditLog.actor_id, actor_id) : undefined,
    action ? eq(auditLog.action, action) : undefined,
    first ? gte(auditLog.created_at, new Date(vietnamMidnight(first))) : undefined,
    last ? lt(auditLog.created_at, new Date(vietnamMidnight(last) + DAY_MS)) : undefined,
  );
  return {
    items: await readEntries(context, where, limit, offset),
    total: await countPageable(context, auditLog, where),
  };
}

/** The latest things that staff did to an account. */
export function historyOfUser(context: Context, id: number) {
  return readEntries(
    context,
    and(eq(auditLog.target_kind, 'users'), eq(auditLog.target_id, String(id))),
    LONGEST_HISTORY,
  );
}

export async function listAuditChoices({ db }: Context): Promise<AuditChoices> {
  const actors = await db()
    .select({ id: users.id, name: users.full_name })
    .from(users)
    .where(exists(db().select().from(auditLog).where(eq(auditLog.actor_id, users.id))));
  const actions = await db().selectDistinct({ action: auditLog.action }).from(auditLog);
  const { compare } = new Intl.Collator('vi');
  return {
    actors: actors.sort((a, b) => compare(a.name, b.name)),
    actions: actions.map(({ action }) => action).sort(compare),
  };
}
