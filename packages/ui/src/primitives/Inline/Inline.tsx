import type { ReactNode } from 'react';
import type { Space } from '../../theme/scale';
import { inline } from './Inline.css';

export interface InlineProps {
  /** Space between children, in steps of 4 px. */
  gap: Space;
  /** How children line up vertically. */
  align?: 'center' | 'start' | 'baseline';
  /** Where children sit along the line. */
  justify?: 'start' | 'center' | 'end' | 'between';
  /** Whether children flow onto further lines. */
  wrap?: boolean;
  /** The element to render. Children of a list must be `<li>`. */
  as?: 'div' | 'span' | 'ul';
  /** What to line up. */
  children: ReactNode;
}

export function Inline({
  gap,
  align = 'center',
  justify = 'start',
  wrap = true,
  as: Element = 'div',
  children,
}: InlineProps) {
  return <Element className={inline({ gap, align, justify, wrap })}>{children}</Element>;
}
