import type { ReactNode } from 'react';
import { text } from './Text.css';

export interface TextProps {
  /** 12, 13, 14, 15 or 18 px. Inherited when left out, as are `tone` and `weight`. */
  size?: 'caption' | 'small' | 'compact' | 'body' | 'large';
  /** The colour, by meaning. */
  tone?: 'plain' | 'muted' | 'brand' | 'critical';
  /** The thickness of the letters. */
  weight?: 'regular' | 'strong';
  /** Cuts the text with an ellipsis after this many lines. */
  lines?: 1 | 2 | 3;
  /** Shows the line breaks of text that a user wrote. */
  keepBreaks?: boolean;
  /** The element to render. */
  as?: 'p' | 'span' | 'div' | 'dt' | 'dd' | 'li';
  /** For an element that is labelled or described by this text. */
  id?: string;
  /** The text. */
  children: ReactNode;
}

export function Text({ as: Element = 'p', id, children, ...variants }: TextProps) {
  return (
    <Element id={id} className={text(variants)}>
      {children}
    </Element>
  );
}
