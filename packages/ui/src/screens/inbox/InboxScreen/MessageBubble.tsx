import {
  type ChatMessage,
  formatMessageTime,
  type ScamSign,
  type UnsentMessage,
} from '@chophien/domain';
import { Check, CheckCheck, Clock, ShieldAlert } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import { Icon } from '../../../primitives/Icon/Icon';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import * as styles from './MessageLog.css';

export const ERASED_TEXT = 'Tin nhắn đã bị xóa';
export const WARNING_TITLE = 'Cẩn thận lừa đảo.';

const ADVICE: Record<ScamSign, string> = {
  deposit: 'Đừng đặt cọc hay chuyển tiền khi chưa gặp và kiểm tra tận nơi.',
  code: 'Đừng đưa mã xác thực cho bất kỳ ai.',
  link: 'Đừng đăng nhập hay nhập thông tin ngân hàng ở đường dẫn lạ.',
};

const RECEIPTS = {
  sent: { icon: Check, label: 'Đã gửi' },
  seen: { icon: CheckCheck, label: 'Đã xem' },
};

interface MessageBubbleProps {
  message: ChatMessage;
  partnerName: string;
  receipt?: keyof typeof RECEIPTS;
}

export function MessageBubble({ message, partnerName, receipt }: MessageBubbleProps) {
  const { mine, text, warnings, sent_at } = message;

  return (
    <li className={styles.message({ mine })}>
      <p className={styles.bubble({ look: mine ? 'mine' : 'theirs' })}>
        <VisuallyHidden>{`${mine ? 'Bạn' : partnerName}: `}</VisuallyHidden>
        {text === null ? <i>{ERASED_TEXT}</i> : <bdi>{text}</bdi>}{' '}
        <time className={styles.time} dateTime={sent_at}>
          {formatMessageTime(sent_at)}
        </time>
      </p>
      {warnings.length > 0 && (
        <div className={styles.warning} role="note">
          <Icon of={ShieldAlert} />
          <p>
            <strong>{WARNING_TITLE}</strong> {warnings.map((sign) => ADVICE[sign]).join(' ')}
          </p>
        </div>
      )}
      {receipt && (
        <span className={styles.status}>
          <Icon of={RECEIPTS[receipt].icon} size="small" />
          {RECEIPTS[receipt].label}
        </span>
      )}
    </li>
  );
}

interface UnsentBubbleProps {
  message: UnsentMessage;
  offline: boolean;
  onResend: (clientId: string) => void;
  onDiscard: (clientId: string) => void;
}

export function UnsentBubble({ message, offline, onResend, onDiscard }: UnsentBubbleProps) {
  const { client_id, text, refusal } = message;

  return (
    <li className={styles.message({ mine: true })}>
      <p className={styles.bubble({ look: refusal ? 'refused' : 'waiting' })}>{text}</p>
      {refusal ? (
        <>
          <div role="alert">
            <Text size="small" tone="critical">{`Chưa gửi được. ${refusal}`}</Text>
          </div>
          <Inline gap={1}>
            <Button variant="plain" onPress={() => onDiscard(client_id)}>
              Xóa
            </Button>
            <Button variant="soft" onPress={() => onResend(client_id)}>
              Gửi lại
            </Button>
          </Inline>
        </>
      ) : (
        <span className={styles.status}>
          <Icon of={Clock} size="small" />
          {offline ? 'Đang chờ mạng' : 'Đang gửi'}
        </span>
      )}
    </li>
  );
}
