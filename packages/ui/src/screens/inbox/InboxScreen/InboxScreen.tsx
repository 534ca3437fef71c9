import { dataOf, PATH } from '@chophien/domain';
import { MessageCircle, MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Container } from '../../../primitives/Container/Container';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { desktopOnly } from '../../../theme/visibility.css';
import { ConversationList } from './ConversationList';
import * as styles from './InboxScreen.css';
import { inboxHref } from './inboxHref';
import type { InboxScreenProps } from './inboxProps';
import { ThreadPane } from './ThreadPane';

function Panes({ conversations, page, unread, open, offline = false, actions }: InboxScreenProps) {
  const [drafts, setDrafts] = useState<Record<number, string>>({});

  if (!open && conversations.status === 'error') {
    const { failure, retry } = conversations;
    return <ErrorState title="Không tải được tin nhắn" failure={failure} onRetry={retry} />;
  }
  if (!open && dataOf(conversations)?.total === 0) {
    return (
      <EmptyState
        icon={MessageCircle}
        title="Bạn chưa có tin nhắn nào"
        action={<ButtonLink href={PATH.search}>Khám phá tin đăng</ButtonLink>}
      >
        Nhấn “Nhắn tin” trên tin bạn quan tâm để trò chuyện với người đăng.
      </EmptyState>
    );
  }

  return (
    <div className={styles.panes}>
      <div className={open ? `${styles.listPane} ${desktopOnly}` : styles.listPane}>
        <ConversationList
          key={page}
          {...{ conversations, page, unread, actions }}
          openId={open?.id}
        />
      </div>
      {open ? (
        <ThreadPane
          key={open.id}
          {...{ open, offline, actions }}
          backHref={inboxHref(page)}
          draft={drafts[open.id] ?? ''}
          onDraftChange={(text) => setDrafts({ ...drafts, [open.id]: text })}
        />
      ) : (
        <div className={`${styles.middle} ${desktopOnly}`}>
          <EmptyState icon={MessagesSquare} title="Chọn một cuộc trò chuyện">
            Hãy gặp trực tiếp trước khi trả tiền, và đừng đưa mã xác thực cho bất kỳ ai.
          </EmptyState>
        </div>
      )}
    </div>
  );
}

export function InboxScreen(props: InboxScreenProps) {
  return (
    <Container padded>
      <Stack gap={4}>
        <Heading level={1}>Tin nhắn</Heading>
        {props.offline && !props.open && (
          <Alert tone="caution">Mất kết nối mạng. Tin nhắn mới sẽ hiện khi có mạng lại.</Alert>
        )}
        <Panes {...props} />
      </Stack>
    </Container>
  );
}
