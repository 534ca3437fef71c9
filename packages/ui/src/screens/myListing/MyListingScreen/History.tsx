import { formatMoment, LISTING_EVENT_TEXT, type ListingEvent } from '@chophien/domain';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { PagedCard, type PagedList } from './PagedCard';

export function History({ history }: { history: PagedList<ListingEvent> }) {
  return (
    <PagedCard {...history} title="Lịch sử tin" emptyText="Tin chưa có thay đổi nào từ khi đăng.">
      {({ id, kind, note, created_at }) => (
        <li key={id}>
          <Inline gap={2} justify="between" align="baseline">
            <Text size="compact" tone={kind === 'reject' ? 'critical' : 'plain'} weight="strong">
              {LISTING_EVENT_TEXT[kind]}
            </Text>
            <Text size="small" tone="muted">
              {formatMoment(created_at)}
            </Text>
          </Inline>
          {note && (
            <Text size="compact" tone="muted">
              {note}
            </Text>
          )}
        </li>
      )}
    </PagedCard>
  );
}
