import type { ReactNode } from 'react';
import { visuallyHidden } from './VisuallyHidden.css';

export interface VisuallyHiddenProps {
  /** The element to render. */
  as?: 'span' | 'div' | 'h1' | 'h2';
  /** `status` announces the text politely whenever it changes. */
  role?: 'status';
  /** What only screen readers get. */
  children: ReactNode;
}

export function VisuallyHidden({ as: Element = 'span', role, children }: VisuallyHiddenProps) {
  return (
    <Element role={role} className={visuallyHidden}>
      {children}
    </Element>
  );
}
