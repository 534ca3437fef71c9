import { useState } from 'react';
import * as styles from './Toast.css';
import { ToastItem, type ToastMessage } from './ToastItem';

export type { ToastMessage };

export interface ToastProps<Message extends ToastMessage = ToastMessage> {
  /** The messages on show, oldest first. Keep the region mounted, so that new ones are read out. */
  toasts: readonly Message[];
  /** Called when one times out or is closed. */
  onDismiss: (id: Message['id']) => void;
  /** How long one stays, in milliseconds. A `critical` one, or one with an action, stays twice that. */
  duration?: number;
}

export function Toast<Message extends ToastMessage>({
  toasts,
  onDismiss,
  duration = 4000,
}: ToastProps<Message>) {
  // A toast that is removed sends no leave or blur event, so these name the toast that holds the pause.
  const [hovered, setHovered] = useState<Message['id']>();
  const [focused, setFocused] = useState<Message['id']>();
  const paused = toasts.some(({ id }) => id === hovered || id === focused);

  return (
    <section aria-label="Thông báo" aria-live="polite" className={styles.region}>
      {toasts.map((toast) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the handlers only hold the timers.
        <div
          key={toast.id}
          onPointerEnter={() => setHovered(toast.id)}
          onPointerLeave={() => setHovered(undefined)}
          onFocus={() => setFocused(toast.id)}
          onBlur={() => setFocused(undefined)}
        >
          <ToastItem
            toast={toast}
            duration={duration}
            paused={paused}
            onDismiss={() => onDismiss(toast.id)}
          />
        </div>
      ))}
    </section>
  );
}
