import { type NoticeForm, SITE_ID } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import { notices } from '../content';
import {
  claimVersion,
  type Editing,
  firstStamp,
  latestFirst,
  nextStamp,
  type Page,
  type Revised,
  withEditors,
} from './revision';
import { presentShowing, toStoredShowing } from './showing';

async function present(context: Context, rows: (typeof notices.$inferSelect)[]) {
  return (await withEditors(context, rows)).map((row) => ({
    ...row,
    ...presentShowing(context, row),
  }));
}

async function readRow({ db }: Context, id: number) {
  return found((await db().select().from(notices).where(eq(notices.id, id)))[0]);
}

export async function listEditedNotices(context: Context, { limit, offset }: Page) {
  const rows = await context
    .db()
    .select()
    .from(notices)
    .orderBy(...latestFirst(notices))
    .limit(limit)
    .offset(offset);
  return { items: await present(context, rows), total: await context.db().$count(notices) };
}

export async function readEditedNotice(context: Context, id: number) {
  return found((await present(context, [await readRow(context, id)]))[0]);
}

export async function createNotice(context: Editing, form: NoticeForm) {
  const [created] = await context
    .db()
    .insert(notices)
    .values({
      ...form,
      ...toStoredShowing(context, form),
      site_id: SITE_ID,
      ...firstStamp(context),
    })
    .returning({ id: notices.id });
  return found(created);
}

export async function updateNotice(
  context: Editing,
  { id, version, ...form }: NoticeForm & Revised,
) {
  await claimVersion(context, notices, { id, version });
  const before = await readRow(context, id);
  await context
    .db()
    .update(notices)
    .set({
      ...form,
      ...toStoredShowing(context, form, before.starts_at),
      ...nextStamp(context, notices),
    })
    .where(eq(notices.id, id));
  return { id };
}

export async function unpublishNotice(context: Editing, id: number) {
  const [row] = await context
    .db()
    .update(notices)
    .set({ starts_at: null, ...nextStamp(context, notices) })
    .where(eq(notices.id, id))
    .returning({ id: notices.id, title: notices.title });
  return found(row);
}
