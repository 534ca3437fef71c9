import {
  countPages,
  dataOf,
  type Failure,
  NOTIFICATION_LIFETIME_DAYS,
  notificationsUrl,
  PATH,
  type Remote,
  type UserNotification,
} from '@chophien/domain';
import { CheckCheck, Settings } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { Text } from '../../../primitives/Text/Text';
import { RowsSkeleton } from '../RowsSkeleton';
import * as rows from '../rows.css';
import { DeleteDialog } from './DeleteDialog';
import { NoNotifications } from './NoNotifications';
import { NotificationRow } from './NotificationRow';
import * as styles from './NotificationRow.css';

export interface NotificationsScreenProps {
  /** This page's notifications, how many the filter finds, and how many are unread. */
  notifications: Remote<{ items: readonly UserNotification[]; total: number; unread: number }>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Whether those that were read are left out. */
  unreadOnly: boolean;
  /** News for everyone, shown above the user's own. */
  announcements?: ReactNode;
  /** Marking all as read is under way. */
  readingAll?: boolean;
  /** Called when the other tab is chosen. */
  onFilter: (unreadOnly: boolean) => void;
  /** Called when an unread one's link is followed. */
  onRead: (id: number) => void;
  /** Called by "Đọc hết". */
  onReadAll: () => void;
  /** Called once the user has confirmed. Answers why it failed, or null. */
  onDelete: (id: number) => Promise<Failure | null>;
}

type ResultsProps = NotificationsScreenProps & { onAsk: (which: UserNotification) => void };

function Results({ notifications, page, unreadOnly, onRead, onAsk }: ResultsProps) {
  if (notifications.status === 'loading') return <RowsSkeleton label="Đang tải thông báo" />;
  if (notifications.status === 'error') {
    const { failure, retry } = notifications;
    return <ErrorState title="Không tải được thông báo" failure={failure} onRetry={retry} />;
  }

  const { items, total } = notifications.data;
  if (items.length === 0) return <NoNotifications page={page} unreadOnly={unreadOnly} />;
  return (
    <Stack gap={4}>
      <ul className={rows.list} aria-label="Thông báo của bạn">
        {items.map((each) => (
          <NotificationRow
            key={each.id}
            notification={each}
            onOpen={() => each.is_read || onRead(each.id)}
            onDelete={() => onAsk(each)}
          />
        ))}
      </ul>
      <Pagination
        page={page}
        pageCount={countPages(total)}
        hrefOf={(to) => notificationsUrl({ page: to, unreadOnly })}
      />
      <Text size="small" tone="muted">
        {`Thông báo được giữ trong ${NOTIFICATION_LIFETIME_DAYS} ngày.`}
      </Text>
    </Stack>
  );
}

export function NotificationsScreen(props: NotificationsScreenProps) {
  const { notifications, unreadOnly, announcements, readingAll, onFilter, onDelete } = props;
  const unread = dataOf(notifications)?.unread ?? 0;
  const [asked, setAsked] = useState<UserNotification | null>(null);
  const [deletions, setDeletions] = useState(0);
  const results = useRef<HTMLDivElement>(null);

  // The button that had the focus goes with its row.
  useEffect(() => {
    if (deletions > 0) results.current?.focus({ preventScroll: true });
  }, [deletions]);

  function readAll() {
    results.current?.focus({ preventScroll: true });
    props.onReadAll();
  }

  function finishDeleting() {
    setAsked(null);
    setDeletions(deletions + 1);
  }

  return (
    <Container width="reading" padded>
      <Stack gap={3}>
        <Inline gap={1} justify="between" wrap>
          <Heading level={1}>Thông báo</Heading>
          <Inline gap={0}>
            {unread > 0 && (
              <Button variant="plain" icon={CheckCheck} busy={readingAll} onPress={readAll}>
                Đọc hết
              </Button>
            )}
            <ButtonLink href={PATH.notificationSettings} variant="plain" icon={Settings} iconOnly>
              Cài đặt thông báo
            </ButtonLink>
          </Inline>
        </Inline>
        {announcements}
        <Tabs
          label="Lọc thông báo"
          tabs={[
            { id: 'all', label: 'Tất cả' },
            { id: 'unread', label: 'Chưa đọc', count: unread || undefined },
          ]}
          value={unreadOnly ? 'unread' : 'all'}
          onChange={(id) => onFilter(id === 'unread')}
        >
          <div ref={results} tabIndex={-1} className={styles.results}>
            <Results {...props} onAsk={setAsked} />
          </div>
        </Tabs>
      </Stack>
      {asked && (
        <DeleteDialog
          notification={asked}
          onDelete={onDelete}
          onDeleted={finishDeleting}
          onClose={() => setAsked(null)}
        />
      )}
    </Container>
  );
}
