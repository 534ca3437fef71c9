import type { ReactNode } from 'react';
import { heading } from './Heading.css';

export interface HeadingProps {
  /** Its place in the page's outline. A screen has one level 1. */
  level: 1 | 2 | 3;
  /** Looks like another level without changing the outline. */
  size?: 1 | 2 | 3;
  /** For a region that is labelled by this heading. */
  id?: string;
  /** The heading's text. */
  children: ReactNode;
}

export function Heading({ level, size = level, id, children }: HeadingProps) {
  const Element = `h${level}` as const;
  return (
    <Element id={id} className={heading({ size })}>
      {children}
    </Element>
  );
}
