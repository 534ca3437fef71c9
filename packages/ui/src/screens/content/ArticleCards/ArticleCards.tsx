import { type ArticleSummary, formatDate } from '@chophien/domain';
import { Heading } from '../../../primitives/Heading/Heading';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './ArticleCards.css';

export function ArticleCards({ articles }: { articles: readonly ArticleSummary[] }) {
  return (
    <ul className={styles.grid}>
      {articles.map(({ code, kind, url, title, summary, published_at }) => (
        <li key={code}>
          <Anchor href={url} className={styles.link}>
            <Heading level={3}>{title}</Heading>
            <Text size="compact" tone="muted" lines={3}>
              {summary}
            </Text>
            {kind === 'news' && (
              <time className={styles.date} dateTime={published_at}>
                {formatDate(published_at)}
              </time>
            )}
          </Anchor>
        </li>
      ))}
    </ul>
  );
}

export function CardsSkeleton({ count }: { count: number }) {
  return (
    <div role="status" aria-label="Đang tải" className={styles.grid}>
      {[...Array(count).keys()].map((key) => (
        <div key={key} className={styles.card}>
          <Skeleton width="half" />
          <Skeleton />
          <Skeleton width="long" />
        </div>
      ))}
    </div>
  );
}
