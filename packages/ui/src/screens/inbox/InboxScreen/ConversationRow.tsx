import { type Conversation, formatNumber, formatTimeAgo } from '@chophien/domain';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Badge } from '../../../primitives/Badge/Badge';
import { mark } from '../../../primitives/Checkbox/Checkbox.css';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { Anchor, useNow } from '../../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './ConversationList.css';
import { grow } from './InboxScreen.css';
import { ERASED_TEXT } from './MessageBubble';

interface RowProps {
  conversation: Conversation;
  href: string;
  isOpen: boolean;
  /** Turns the link into a checkbox. */
  selection: { checked: boolean; onToggle: () => void } | null;
}

export function PartnerAvatar({
  conversation: { partner, guest },
}: {
  conversation: Conversation;
}) {
  const hasName = partner.id !== null || guest !== null;
  return <Avatar name={hasName ? partner.name : null} src={partner.avatar_url} />;
}

function previewOf({ last_message: last }: Conversation): string {
  if (!last) return '';
  // The text itself is shown only beside its warning.
  if (last.warnings.length > 0) return 'Tin nhắn cần cảnh giác';
  return (last.mine ? 'Bạn: ' : '') + (last.text ?? ERASED_TEXT);
}

function Summary({ conversation }: { conversation: Conversation }) {
  const { partner, guest, listing_title, last_message, unread } = conversation;
  const now = useNow();

  return (
    <span className={grow}>
      <span className={styles.line}>
        <span className={styles.name}>{partner.name}</span>
        {last_message && (
          <Text as="span" size="caption" tone="muted">
            {formatTimeAgo(last_message.sent_at, now)}
          </Text>
        )}
      </span>
      <span className={styles.subject}>{listing_title}</span>
      <span className={styles.line}>
        {guest && <Badge>Khách</Badge>}
        <span className={styles.preview({ unread: unread > 0 })}>{previewOf(conversation)}</span>
        {unread > 0 && (
          <span className={styles.count}>
            {formatNumber(unread)}
            <VisuallyHidden> tin nhắn chưa đọc</VisuallyHidden>
          </span>
        )}
      </span>
    </span>
  );
}

export function ConversationRow({ conversation, href, isOpen, selection }: RowProps) {
  return (
    <li className={styles.item}>
      {selection ? (
        <label className={styles.row}>
          <span className={styles.lead}>
            <input
              type="checkbox"
              className={mark}
              checked={selection.checked}
              onChange={selection.onToggle}
            />
          </span>
          <Summary conversation={conversation} />
        </label>
      ) : (
        <Anchor href={href} className={styles.row} aria-current={isOpen || undefined}>
          <PartnerAvatar conversation={conversation} />
          <Summary conversation={conversation} />
        </Anchor>
      )}
    </li>
  );
}

export function ConversationRowSkeleton() {
  return (
    <div className={`${styles.item} ${styles.row}`}>
      <Skeleton shape="circle" />
      <div className={grow}>
        <Skeleton width="half" />
        <Skeleton />
        <Skeleton width="long" />
      </div>
    </div>
  );
}
