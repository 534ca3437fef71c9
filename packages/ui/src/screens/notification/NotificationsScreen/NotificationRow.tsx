import { formatTimeAgo, type UserNotification } from '@chophien/domain';
import { X } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { Anchor, useNow } from '../../../primitives/UiProvider/UiProvider';
import { KindIcon } from '../KindIcon';
import * as rows from '../rows.css';
import * as styles from './NotificationRow.css';

interface NotificationRowProps {
  notification: UserNotification;
  onOpen: () => void;
  onDelete: () => void;
}

export function NotificationRow({ notification, onOpen, onDelete }: NotificationRowProps) {
  const { kind, title, body, url, is_read, created_at } = notification;
  const now = useNow();

  return (
    <li className={`${rows.row} ${styles.pressable}`}>
      <KindIcon kind={kind} />
      <div className={rows.words}>
        <Anchor href={url} className={styles.link} onClick={onOpen} onAuxClick={onOpen}>
          <Text as="span" weight={is_read ? 'regular' : 'strong'} lines={3}>
            {title}
          </Text>
        </Anchor>
        {body && (
          <Text size="compact" tone="muted" lines={3}>
            {body}
          </Text>
        )}
        <Text as="div" size="small" tone="muted">
          <Inline gap={2}>
            <time dateTime={created_at}>{formatTimeAgo(created_at, now)}</time>
            {!is_read && <span className={styles.unread}>Chưa đọc</span>}
          </Inline>
        </Text>
      </div>
      <div className={styles.remove}>
        <Button variant="plain" icon={X} iconOnly onPress={onDelete}>
          {`Xóa thông báo: ${title}`}
        </Button>
      </div>
    </li>
  );
}
