import { EDITORIAL_CONFLICT, formatMoment } from '@chophien/domain';
import { desc, eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { findPeople } from '../account';
import type { collections } from '../collection';
import type { articles, banners, notices } from '../content';

/** A context with the member of staff who is editing. */
export type Editing = Context & { user: { id: number } };

export interface Revised {
  id: number;
  version: number;
}

export interface Page {
  limit: number;
  offset: number;
}

type EditedTable = typeof articles | typeof banners | typeof notices | typeof collections;

interface Stamped {
  updated_at: Date;
  updated_by: number | null;
}

export const latestFirst = (table: EditedTable) => [desc(table.updated_at), desc(table.id)];

export const firstStamp = ({ now, user }: Editing) => ({
  updated_at: new Date(now()),
  updated_by: user.id,
});

/** Taking something down is a change too, which an open editor must not undo unawares. */
export const nextStamp = (context: Editing, table: EditedTable) => ({
  ...firstStamp(context),
  version: sql`${table.version} + 1`,
});

/** Adds who changed each row last, and puts the time as the wire has it. */
export async function withEditors<Row extends Stamped>(context: Context, rows: Row[]) {
  const people = await findPeople(
    context,
    rows.flatMap(({ updated_by }) => updated_by ?? []),
  );
  return rows.map(({ updated_at, updated_by, ...row }) => ({
    ...row,
    updated_at: updated_at.toISOString(),
    editor: people.get(updated_by ?? 0)?.name ?? null,
  }));
}

/** Locks a row for the transaction, and refuses if it has changed since the editor read it. */
export async function claimVersion(
  context: Context,
  table: EditedTable,
  { id, version }: Revised,
): Promise<void> {
  const rows = await context
    .db()
    .select({ version: table.version, updated_at: table.updated_at, updated_by: table.updated_by })
    .from(table)
    .where(eq(table.id, id))
    .for('update');
  if (found(rows[0]).version === version) return;

  const { editor, updated_at } = found((await withEditors(context, rows))[0]);
  throw brokenRule(
    EDITORIAL_CONFLICT,
    `${editor ?? 'Hệ thống'} đã sửa nội dung này lúc ${formatMoment(updated_at)}, sau khi bạn mở nó.`,
  );
}
