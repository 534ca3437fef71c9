import {
  type ArticleSummary,
  articlesUrl,
  countPages,
  dataOf,
  PATH,
  PUBLIC_PAGES,
  type Remote,
} from '@chophien/domain';
import { Newspaper } from 'lucide-react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Section } from '../../../components/Section/Section';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { ArticleCards, CardsSkeleton } from '../ArticleCards/ArticleCards';

type Articles = Remote<{ items: readonly ArticleSummary[]; total: number }>;

export interface ArticlesScreenProps {
  /** The policies, which only the first page shows. */
  policies: Articles;
  /** This page's news, and how many there are in all. */
  news: Articles;
  /** The page that is shown, counted from 1. */
  page: number;
}

function Group({ title, articles, usual }: { title: string; articles: Articles; usual: number }) {
  if (dataOf(articles)?.items.length === 0) return null;
  return (
    <Section title={title}>
      {articles.status === 'loading' && <CardsSkeleton count={usual} />}
      {articles.status === 'error' && (
        <ErrorState level={3} failure={articles.failure} onRetry={articles.retry} />
      )}
      {articles.status === 'ready' && <ArticleCards articles={articles.data.items} />}
    </Section>
  );
}

export function ArticlesScreen({ policies, news, page }: ArticlesScreenProps) {
  const loaded = dataOf(news);
  const hasNoNews = loaded?.items.length === 0;

  return (
    <Container padded>
      <Stack gap={6}>
        <Heading level={1}>{PUBLIC_PAGES.policy.title}</Heading>
        {page === 1 && <Group title="Những điều cần biết" articles={policies} usual={6} />}
        <Group title="Tin tức và mẹo hay" articles={news} usual={3} />
        {loaded && !hasNoNews && (
          <Pagination page={page} pageCount={countPages(loaded.total)} hrefOf={articlesUrl} />
        )}
        {hasNoNews && page > 1 && <PastLastPage page={page} firstHref={PATH.policy} />}
        {hasNoNews && page === 1 && dataOf(policies)?.total === 0 && (
          <EmptyState
            icon={Newspaper}
            title="Chưa có bài viết nào"
            action={<ButtonLink href={PATH.contact}>Gửi câu hỏi</ButtonLink>}
          >
            Nếu cần biết điều gì, bạn cứ hỏi chúng tôi.
          </EmptyState>
        )}
      </Stack>
    </Container>
  );
}
