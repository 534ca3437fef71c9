import { type Article, articleTrail, formatDate, PATH, type Remote } from '@chophien/domain';
import { Breadcrumb } from '../../../primitives/Breadcrumb/Breadcrumb';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Link } from '../../../primitives/Link/Link';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { RichText } from '../RichText/RichText';

export interface ArticleScreenProps {
  /** A policy or a piece of news. */
  article: Remote<Article>;
}

function ArticleSkeleton() {
  return (
    <div role="status" aria-label="Đang tải">
      <Stack gap={6}>
        <Skeleton shape="control" width="long" />
        {[1, 2, 3, 4].map((paragraph) => (
          <Stack key={paragraph} gap={1}>
            <Skeleton />
            <Skeleton />
            <Skeleton width="half" />
          </Stack>
        ))}
      </Stack>
    </div>
  );
}

function Content({ kind, title, summary, blocks, published_at, updated_at }: Article) {
  const [verb, time] = kind === 'policy' ? ['Cập nhật', updated_at] : ['Đăng', published_at];
  return (
    <article>
      <Stack gap={5}>
        <Stack gap={2}>
          <Heading level={1}>{title}</Heading>
          <Text tone="muted">{summary}</Text>
          <Text size="small" tone="muted">
            <time dateTime={time}>{`${verb} ngày ${formatDate(time)}`}</time>
          </Text>
        </Stack>
        <RichText blocks={blocks} />
      </Stack>
    </article>
  );
}

export function ArticleScreen({ article }: ArticleScreenProps) {
  return (
    <Container width="reading" padded>
      <Stack gap={3}>
        <Breadcrumb items={articleTrail()} />
        <Card>
          {article.status === 'loading' && <ArticleSkeleton />}
          {article.status === 'error' && (
            <ErrorState
              level={1}
              title="Không tải được bài viết"
              failure={article.failure}
              onRetry={article.retry}
            />
          )}
          {article.status === 'ready' && <Content {...article.data} />}
        </Card>
        <Text size="compact" tone="muted">
          Bạn còn thắc mắc? <Link href={PATH.contact}>Hỏi chúng tôi</Link> hoặc{' '}
          <Link href={PATH.policy}>đọc các bài khác</Link>.
        </Text>
      </Stack>
    </Container>
  );
}
