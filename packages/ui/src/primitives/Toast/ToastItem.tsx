import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { Icon } from '../Icon/Icon';
import { Anchor } from '../UiProvider/UiProvider';
import * as styles from './Toast.css';

const ICONS = { info: Info, positive: CircleCheck, critical: CircleAlert };

export interface ToastMessage {
  id: string | number;
  tone: 'info' | 'positive' | 'critical';
  message: string;
  /** A link or a button. Using it also dismisses the toast. */
  action?: { label: string; href: string } | { label: string; onPress: () => void };
}

interface ToastItemProps {
  toast: ToastMessage;
  duration: number;
  paused: boolean;
  onDismiss: () => void;
}

export function ToastItem({ toast, duration, paused, onDismiss }: ToastItemProps) {
  const { tone, message, action } = toast;
  const critical = tone === 'critical';
  const lifetime = critical || action ? 2 * duration : duration;
  const expire = useEffectEvent(onDismiss);

  useEffect(() => {
    if (paused) return;
    const timer = setTimeout(() => expire(), lifetime);
    return () => clearTimeout(timer);
  }, [paused, lifetime]);

  function act() {
    if (action && 'onPress' in action) action.onPress();
    onDismiss();
  }

  return (
    <div className={styles.toast({ critical })} role={critical ? 'alert' : undefined}>
      <Icon of={ICONS[tone]} />
      <p className={styles.message}>{message}</p>
      {action &&
        ('href' in action ? (
          <Anchor href={action.href} className={styles.action} onClick={act}>
            {action.label}
          </Anchor>
        ) : (
          <button type="button" className={styles.action} onClick={act}>
            {action.label}
          </button>
        ))}
      <button type="button" className={styles.close} onClick={onDismiss}>
        <Icon of={X} label="Đóng thông báo" />
      </button>
    </div>
  );
}
