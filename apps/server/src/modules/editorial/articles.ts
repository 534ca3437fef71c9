import { type ArticleForm, EDITORIAL_LIMIT, slugify } from '@chophien/domain';
import { and, eq, ne, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { articles } from '../content';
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

const policyFixed = (message: string, field?: string) => brokenRule('policy_fixed', message, field);
const ALWAYS_SHOWN = 'Chính sách luôn phải hiển thị, vì các trang khác dẫn tới nó.';

async function present(context: Context, rows: (typeof articles.$inferSelect)[]) {
  return (await withEditors(context, rows)).map((row) => ({
    ...row,
    ...presentShowing(context, { starts_at: row.published_at, ends_at: null }),
  }));
}

async function readRow({ db }: Context, id: number) {
  return found((await db().select().from(articles).where(eq(articles.id, id)))[0]);
}

/** The address that the article may have, which nobody else can take until the transaction ends. */
async function claimCode({ db }: Context, form: ArticleForm, id = 0): Promise<string> {
  const code = form.code || slugify(slugify(form.title).slice(0, EDITORIAL_LIMIT.code));
  if (!code)
    throw brokenRule('code_invalid', 'Bạn hãy nhập đường dẫn bằng chữ cái hoặc chữ số.', 'code');

  await db().execute(sql`select pg_advisory_xact_lock(hashtext(${`article:${code}`}))`);
  if ((await db().$count(articles, and(eq(articles.code, code), ne(articles.id, id)))) > 0) {
    throw brokenRule('code_taken', `Một bài khác đã dùng đường dẫn “${code}”.`, 'code');
  }
  return code;
}

export async function listEditedArticles(context: Context, { limit, offset }: Page) {
  // "news" sorts before "policy".
  const rows = await context
    .db()
    .select()
    .from(articles)
    .orderBy(articles.kind, ...latestFirst(articles))
    .limit(limit)
    .offset(offset);
  return { items: await present(context, rows), total: await context.db().$count(articles) };
}

export async function readEditedArticle(context: Context, id: number) {
  return found((await present(context, [await readRow(context, id)]))[0]);
}

export async function createArticle(context: Editing, form: ArticleForm) {
  const { title, summary, body } = form;
  const published_at = toStoredShowing(context, { ...form, ends_at: null }).starts_at;
  const code = await claimCode(context, form);
  const [created] = await context
    .db()
    .insert(articles)
    .values({ kind: 'news', code, title, summary, body, published_at, ...firstStamp(context) })
    .returning({ id: articles.id });
  return found(created);
}

export async function updateArticle(context: Editing, form: ArticleForm & Revised) {
  const { id, title, summary, body } = form;
  await claimVersion(context, articles, form);
  const before = await readRow(context, id);
  if (before.kind === 'policy') {
    if (form.starts_at !== 'now') throw policyFixed(ALWAYS_SHOWN, 'starts_at');
    if (form.code !== before.code)
      throw policyFixed('Không thể đổi đường dẫn của chính sách.', 'code');
  }

  const published_at = toStoredShowing(
    context,
    { ...form, ends_at: null },
    before.published_at,
  ).starts_at;
  const code = await claimCode(context, form, id);
  await context
    .db()
    .update(articles)
    .set({ code, title, summary, body, published_at, ...nextStamp(context, articles) })
    .where(eq(articles.id, id));
  return { id };
}

export async function unpublishArticle(context: Editing, id: number) {
  const { kind, title } = await readRow(context, id);
  if (kind === 'policy') throw policyFixed(ALWAYS_SHOWN);
  await context
    .db()
    .update(articles)
    .set({ published_at: null, ...nextStamp(context, articles) })
    .where(eq(articles.id, id));
  return { id, title };
}
