import { countPages, dataOf, formatNumber } from '@chophien/domain';
import { CheckCheck, ListChecks, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import { PastLastPage } from '../../../components/PastLastPage/PastLastPage';
import { Button } from '../../../primitives/Button/Button';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ConversationList.css';
import { ConversationRow, ConversationRowSkeleton } from './ConversationRow';
import { DeleteDialog } from './confirmations';
import { bar, grow, middle } from './InboxScreen.css';
import { inboxHref } from './inboxHref';
import type { InboxScreenProps } from './inboxProps';

type ListProps = Pick<InboxScreenProps, 'conversations' | 'page' | 'unread' | 'actions'> & {
  openId?: number;
};

interface RowsProps extends ListProps {
  selected: number[] | null;
  onSelect: (ids: number[]) => void;
}

function Rows({ conversations, page, openId, selected, onSelect }: RowsProps) {
  if (conversations.status === 'loading') {
    return [1, 2, 3, 4].map((key) => <ConversationRowSkeleton key={key} />);
  }
  if (conversations.status === 'error') {
    return <ErrorState failure={conversations.failure} onRetry={conversations.retry} />;
  }

  const { items, total } = conversations.data;
  if (total === 0) {
    return (
      <div className={middle}>
        <Text tone="muted">Cuộc trò chuyện sẽ hiện ở đây khi có tin nhắn đầu tiên.</Text>
      </div>
    );
  }
  if (items.length === 0) return <PastLastPage page={page} firstHref={inboxHref(1)} />;

  const selectionOf = (id: number) =>
    selected && {
      checked: selected.includes(id),
      onToggle: () =>
        onSelect(
          selected.includes(id) ? selected.filter((each) => each !== id) : [...selected, id],
        ),
    };

  return (
    <>
      <ul aria-label="Các cuộc trò chuyện">
        {items.map((conversation) => (
          <ConversationRow
            key={conversation.id}
            conversation={conversation}
            href={inboxHref(page, conversation.id)}
            isOpen={conversation.id === openId}
            selection={selectionOf(conversation.id)}
          />
        ))}
      </ul>
      <div className={styles.pages}>
        <Pagination
          page={page}
          pageCount={countPages(total)}
          hrefOf={(to) => inboxHref(to, openId)}
        />
      </div>
    </>
  );
}

export function ConversationList(props: ListProps) {
  const { conversations, unread, actions } = props;
  const [ticked, setTicked] = useState<number[] | null>(null);
  const [deleting, setDeleting] = useState<number[] | null>(null);
  const shown = dataOf(conversations)?.items ?? [];
  const selected = ticked?.filter((id) => shown.some((item) => item.id === id)) ?? null;

  function markRead() {
    if (selected) actions.onMarkRead(selected);
    else actions.onMarkAllRead();
    setTicked(null);
  }

  let status = unread > 0 ? `${formatNumber(unread)} tin nhắn chưa đọc` : 'Đã đọc hết';
  if (selected) status = `Đã chọn ${selected.length}`;

  return (
    <>
      <div className={bar}>
        <div className={grow} role="status">
          <Text size="compact" tone="muted">
            {conversations.status === 'loading' ? 'Đang tải tin nhắn' : status}
          </Text>
        </div>
        <Button
          variant="plain"
          icon={CheckCheck}
          iconOnly
          disabled={(selected?.length ?? unread) === 0}
          onPress={markRead}
        >
          {selected ? 'Đánh dấu đã đọc' : 'Đánh dấu tất cả đã đọc'}
        </Button>
        {selected && (
          <Button
            variant="plain"
            icon={Trash2}
            iconOnly
            disabled={selected.length === 0}
            onPress={() => setDeleting(selected)}
          >
            Xóa các mục đã chọn
          </Button>
        )}
        <Button
          variant="plain"
          icon={selected ? X : ListChecks}
          iconOnly={selected !== null}
          disabled={!selected && shown.length === 0}
          onPress={() => setTicked(selected ? null : [])}
        >
          {selected ? 'Thôi chọn' : 'Chọn'}
        </Button>
      </div>
      <div className={styles.scroller}>
        <Rows {...props} selected={selected} onSelect={setTicked} />
      </div>
      {deleting && (
        <DeleteDialog
          count={deleting.length}
          onConfirm={async () => {
            const failure = await actions.onDelete(deleting);
            if (!failure) setTicked(null);
            return failure;
          }}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  );
}
