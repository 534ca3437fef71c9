import type { ReactNode } from 'react';
import { Anchor } from '../UiProvider/UiProvider';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import { link } from './Link.css';

export interface LinkProps {
  /** Where it leads. */
  href: string;
  /** `inline` sits in a sentence, `standalone` has a touch target, `quiet` suits lists of links. */
  variant?: 'inline' | 'standalone' | 'quiet';
  /** Opens in a new tab, so that a half-filled form stays where it is. */
  newTab?: boolean;
  /** Words that name the destination. */
  children: ReactNode;
}

export function Link({ href, variant = 'inline', newTab, children }: LinkProps) {
  return (
    <Anchor
      href={href}
      className={link[variant]}
      {...(newTab && { target: '_blank', rel: 'noreferrer' })}
    >
      {children}
      {newTab && <VisuallyHidden> (mở trong thẻ mới)</VisuallyHidden>}
    </Anchor>
  );
}
