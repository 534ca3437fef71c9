import type { ReactNode } from 'react';
import * as styles from './ActionBar.css';

export interface ActionBarProps {
  /** A short message above the buttons, such as why the last press failed. */
  notice?: ReactNode;
  /** One or two buttons, the main one last. On a phone it fills the remaining width. */
  children: ReactNode;
}

/** Pinned to the bottom of the window below 990 px; above that it stays where it is written. */
export function ActionBar({ notice, children }: ActionBarProps) {
  return (
    <div className={styles.bar}>
      {notice}
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
