import { type ReactNode, useRef } from 'react';
import * as styles from './Dropdown.css';
import { useDismiss } from './useDismiss';

export interface DropdownProps {
  /** What its button shows. */
  label: ReactNode;
  /** The edge that the panel lines up with. `across` spans the nearest positioned ancestor. */
  placement?: 'start' | 'end' | 'across';
  /** The links, usually a `LinkList`. */
  children: ReactNode;
}

// A native `<details>` opens before the page's JavaScript has loaded, and without it.
export function Dropdown({ label, placement = 'start', children }: DropdownProps) {
  const ref = useRef<HTMLDetailsElement>(null);
  useDismiss(ref);

  return (
    <details
      ref={ref}
      className={placement === 'across' ? undefined : styles.anchored}
      suppressHydrationWarning
    >
      <summary className={styles.trigger}>{label}</summary>
      <div className={styles.panel({ placement })}>{children}</div>
    </details>
  );
}
