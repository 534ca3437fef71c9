import { dataOf, FAILURE_CODE, quickRepliesFor, type Thread } from '@chophien/domain';
import { ArrowLeft, MessageCircleOff } from 'lucide-react';
import { useEffect } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { mobileOnly } from '../../../theme/visibility.css';
import { ClosedNotice } from './ClosedNotice';
import { Composer } from './Composer';
import { bar, middle, threadPane } from './InboxScreen.css';
import type { InboxActions, OpenThread } from './inboxProps';
import { ListingStrip } from './ListingStrip';
import { MessageLog } from './MessageLog';
import { ThreadHeader } from './ThreadHeader';
import * as styles from './ThreadPane.css';
import { useVisibleArea } from './useVisibleArea';

interface ThreadPaneProps {
  open: OpenThread;
  offline: boolean;
  actions: InboxActions;
  backHref: string;
  draft: string;
  onDraftChange: (text: string) => void;
}

function Foot({ thread, open, offline, actions, ...props }: ThreadPaneProps & { thread: Thread }) {
  const { conversation, messages } = thread;
  const { id, listing, side, closed } = conversation;
  if (closed)
    return (
      <ClosedNotice {...conversation} closed={closed} onUnblock={() => actions.onUnblock(id)} />
    );

  const said = [...messages.filter(({ mine }) => mine), ...open.unsent].map(({ text }) => text);
  const replies = listing ? quickRepliesFor(listing, side) : [];
  return (
    <>
      {offline && (
        <Alert tone="caution">Mất kết nối mạng. Tin nhắn sẽ tự gửi khi có mạng lại.</Alert>
      )}
      <Composer
        value={props.draft}
        quickReplies={offline ? [] : replies.filter((reply) => !said.includes(reply))}
        onChange={props.onDraftChange}
        onSend={open.onSend}
      />
    </>
  );
}

function NotLoaded({ thread }: Pick<OpenThread, 'thread'>) {
  if (thread.status !== 'error') {
    return (
      <Stack gap={3}>
        <VisuallyHidden role="status">Đang tải cuộc trò chuyện</VisuallyHidden>
        <Skeleton shape="control" width="half" />
        <Skeleton shape="control" width="long" />
        <Skeleton shape="control" width="short" />
      </Stack>
    );
  }
  if (thread.failure.code === FAILURE_CODE.notFound) {
    return (
      <EmptyState icon={MessageCircleOff} title="Không tìm thấy cuộc trò chuyện">
        Cuộc trò chuyện này không có trong hộp thư của bạn.
      </EmptyState>
    );
  }
  return (
    <ErrorState
      title="Không tải được cuộc trò chuyện"
      failure={thread.failure}
      onRetry={thread.retry}
    />
  );
}

export function ThreadPane(props: ThreadPaneProps) {
  const { open, offline, actions, backHref } = props;
  const pane = useVisibleArea();
  const thread = dataOf(open.thread);

  // On a phone, the link that led here has just been hidden.
  useEffect(() => pane.current?.focus({ preventScroll: true }), [pane]);

  return (
    <section ref={pane} className={threadPane} aria-label="Cuộc trò chuyện" tabIndex={-1}>
      <div className={bar}>
        <span className={`${styles.back} ${mobileOnly}`}>
          <ButtonLink href={backHref} variant="plain" icon={ArrowLeft} iconOnly>
            Về danh sách tin nhắn
          </ButtonLink>
        </span>
        {thread && <ThreadHeader conversation={thread.conversation} actions={actions} />}
      </div>
      {thread ? (
        <>
          <ListingStrip {...thread.conversation} />
          <MessageLog {...open} thread={thread} offline={offline} />
          <div className={styles.foot}>
            <Foot {...props} thread={thread} />
          </div>
        </>
      ) : (
        <div className={middle}>
          <NotLoaded thread={open.thread} />
        </div>
      )}
    </section>
  );
}
