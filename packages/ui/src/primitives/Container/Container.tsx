import type { ReactNode } from 'react';
import * as styles from './Container.css';

export interface ContainerProps {
  /** The widest that the content grows: 1200, 720 or 440 px. */
  width?: 'page' | 'reading' | 'form';
  /** Adds the space above and below that a whole screen needs. */
  padded?: boolean;
  /** The content to centre. */
  children: ReactNode;
}

export function Container({ width = 'page', padded = false, children }: ContainerProps) {
  return (
    <div className={`${styles.container[width]} ${styles.padded[`${padded}`]}`}>{children}</div>
  );
}
