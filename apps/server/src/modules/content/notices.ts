import { type Notice, type NoticeDetail, type NoticePlacement, SITE_ID } from '@chophien/domain';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { toBlocks } from './markdown';
import { type Fill, fillFrom } from './placeholders';
import { isRunning } from './schedule';
import { notices } from './tables';

const MOST_NOTICES = 10;

function selectRunning({ db, now }: Context, where: SQL | undefined) {
  return db()
    .select()
    .from(notices)
    .where(and(where, isRunning(notices, now())))
    .orderBy(desc(notices.starts_at), desc(notices.id))
    .limit(MOST_NOTICES);
}

function toNotice(row: typeof notices.$inferSelect, fill: Fill): Notice {
  return {
    id: row.id,
    tone: row.tone,
    title: fill(row.title),
    summary: fill(row.summary),
    has_body: row.body.trim() !== '',
    published_at: (row.starts_at ?? row.updated_at).toISOString(),
  };
}

export async function listNotices(
  context: Context,
  placement: NoticePlacement,
  siteId: number = SITE_ID,
): Promise<Notice[]> {
  const where = and(eq(notices.placement, placement), eq(notices.site_id, siteId));
  const fill = fillFrom(context.settings);
  return (await selectRunning(context, where)).map((row) => toNotice(row, fill));
}

export async function findNotice(context: Context, id: number): Promise<NoticeDetail | undefined> {
  const [row] = await selectRunning(context, eq(notices.id, id));
  const fill = fillFrom(context.settings);
  return row && { ...toNotice(row, fill), blocks: toBlocks(row.body, fill) };
}
