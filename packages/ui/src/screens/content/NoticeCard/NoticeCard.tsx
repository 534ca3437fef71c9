import type { Notice, NoticeDetail, Remote } from '@chophien/domain';
import { Megaphone, TriangleAlert, X } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import { Icon } from '../../../primitives/Icon/Icon';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { RichText } from '../RichText/RichText';
import * as styles from './NoticeCard.css';

const ICONS = { info: Megaphone, caution: TriangleAlert };

export interface NoticeCardProps {
  /** What the site has to say. */
  notice: Notice;
  /** The rest of it while it is open; null while it is folded. */
  detail: Remote<NoticeDetail> | null;
  /** Called to open or fold it. */
  onToggle: () => void;
  /** Called when the reader has no more need of it. */
  onDismiss: () => void;
}

function Body({ detail }: { detail: Remote<NoticeDetail> }) {
  if (detail.status === 'loading') return <Skeleton width="long" />;
  if (detail.status === 'ready') return <RichText blocks={detail.data.blocks} />;
  return (
    <>
      <p role="alert">{detail.failure.message}</p>
      <button type="button" className={styles.toggle} onClick={detail.retry}>
        Thử lại
      </button>
    </>
  );
}

export function NoticeCard({ notice, detail, onToggle, onDismiss }: NoticeCardProps) {
  return (
    <div role="note" aria-label={notice.title} className={styles.card[notice.tone]}>
      <span className={styles.icon}>
        <Icon of={ICONS[notice.tone]} />
      </span>
      <div className={styles.words}>
        <Text size="compact" weight="strong">
          {notice.title}
        </Text>
        <p>{notice.summary}</p>
        {notice.has_body && (
          <button
            type="button"
            className={styles.toggle}
            aria-expanded={detail !== null}
            onClick={onToggle}
          >
            {detail ? 'Thu gọn' : 'Xem chi tiết'}
          </button>
        )}
        {detail && <Body detail={detail} />}
      </div>
      <Button variant="plain" icon={X} iconOnly onPress={onDismiss}>
        {`Ẩn thông báo: ${notice.title}`}
      </Button>
    </div>
  );
}
