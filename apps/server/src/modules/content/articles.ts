import { type Article, type ArticleKind, type ArticleSummary, articleUrl } from '@chophien/domain';
import { and, desc, eq, getTableColumns, lte } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { toBlocks } from './markdown';
import { type Fill, fillFrom } from './placeholders';
import { articles } from './tables';

const CODE = /^[a-z\d-]+$/i;

const { body: _body, ...SUMMARY_COLUMNS } = getTableColumns(articles);

const isPublished = ({ now }: Context) => lte(articles.published_at, new Date(now()));

function toSummary(row: Omit<typeof articles.$inferSelect, 'body'>, fill: Fill): ArticleSummary {
  const published = row.published_at ?? row.updated_at;
  return {
    code: row.code,
    kind: row.kind,
    url: articleUrl(row.code),
    title: fill(row.title),
    summary: fill(row.summary),
    published_at: published.toISOString(),
    // Readers saw nothing of what was changed before it came out.
    updated_at: new Date(Math.max(row.updated_at.getTime(), published.getTime())).toISOString(),
  };
}

/** Published articles, of one kind or of both. */
export async function listArticles(
  context: Context,
  { kind, limit, offset }: { kind?: ArticleKind; limit: number; offset: number },
) {
  const where = and(isPublished(context), kind && eq(articles.kind, kind));
  const rows = await context
    .db()
    .select(SUMMARY_COLUMNS)
    .from(articles)
    .where(where)
    .orderBy(articles.position, desc(articles.published_at), desc(articles.id))
    .limit(limit)
    .offset(offset);
  const fill = fillFrom(context.settings);
  const total = await context.db().$count(articles, where);
  return { items: rows.map((row) => toSummary(row, fill)), total };
}

export async function findArticle(context: Context, code: string): Promise<Article | undefined> {
  if (!CODE.test(code)) return undefined;
  const [row] = await context
    .db()
    .select()
    .from(articles)
    .where(and(eq(articles.code, code.toLowerCase()), isPublished(context)));
  const fill = fillFrom(context.settings);
  return row && { ...toSummary(row, fill), blocks: toBlocks(row.body, fill) };
}
