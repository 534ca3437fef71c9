import type { ReactNode } from 'react';
import { card } from './Card.css';

export interface CardProps {
  /** The element to render. */
  as?: 'div' | 'section' | 'li';
  /** The content of the surface. */
  children: ReactNode;
}

export function Card({ as: Element = 'div', children }: CardProps) {
  return <Element className={card}>{children}</Element>;
}
