import { getArticle, getArticles, useCall } from '@chophien/api';
import { dataOf, decodePage, PAGING, PUBLIC_PAGES, pageWindow } from '@chophien/domain';
import { ArticleScreen, type ArticleScreenProps, ArticlesScreen } from '@chophien/ui';
import { useParams, useSearchParams } from 'react-router-dom';
import type { PreloadArguments } from '../shell/route';
import { statusOf, usePageMeta } from '../shell/usePageMeta';
import { NotFound } from '../site/NotFound';

const POLICIES = { kind: 'policy', limit: PAGING.maxLimit } as const;

const newsInput = (page: number) => ({ kind: 'news', ...pageWindow(page) }) as const;

export async function preloadPage({ url, params: { code }, preload }: PreloadArguments) {
  if (code) return preload(getArticle, { code });

  const page = decodePage(url.searchParams);
  return Promise.all([
    preload(getArticles, newsInput(page)),
    page === 1 && preload(getArticles, POLICIES),
  ]);
}

function Index() {
  const [query] = useSearchParams();
  const page = decodePage(query);
  const policies = useCall(getArticles, page === 1 ? POLICIES : null);
  const news = useCall(getArticles, newsInput(page));
  usePageMeta({ title: PUBLIC_PAGES.policy.title, status: statusOf(news) });
  return <ArticlesScreen policies={policies} news={news} page={page} />;
}

function Found({ article }: ArticleScreenProps) {
  const loaded = dataOf(article);
  usePageMeta({
    title: loaded?.title ?? PUBLIC_PAGES.policy.title,
    description: loaded?.summary,
    status: statusOf(article),
  });
  return <ArticleScreen article={article} />;
}

export function Component() {
  const { code } = useParams();
  const article = useCall(getArticle, code ? { code } : null);
  if (!code) return <Index />;
  return statusOf(article) === 404 ? <NotFound /> : <Found article={article} />;
}
