import type { ReactNode } from 'react';
import type { Space } from '../../theme/scale';
import { stack } from './Stack.css';

export interface StackProps {
  /** Space between children, in steps of 4 px. */
  gap: Space;
  /** Where children sit across the stack. */
  align?: 'stretch' | 'start' | 'center';
  /** The element to render. Children of a list must be `<li>`. */
  as?: 'div' | 'section' | 'ul' | 'ol';
  /** What to stack. */
  children: ReactNode;
}

export function Stack({ gap, align = 'stretch', as: Element = 'div', children }: StackProps) {
  return <Element className={stack({ gap, align })}>{children}</Element>;
}
