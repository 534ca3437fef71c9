import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import { Spinner } from '../Spinner/Spinner';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';

export interface ButtonLook {
  /** How much it stands out. A region has one `filled` button at most. */
  variant?: 'filled' | 'soft' | 'outline' | 'plain' | 'critical';
  /** A Lucide icon before the text. */
  icon?: LucideIcon;
  /** Shows only the icon; the text is still read out. */
  iconOnly?: boolean;
  /** Fills the width of its parent. */
  fullWidth?: boolean;
  /** What it does, starting with a verb. */
  children: ReactNode;
}

export function ButtonContent({ icon, iconOnly, busy, children }: ButtonLook & { busy?: boolean }) {
  return (
    <>
      {busy ? <Spinner /> : icon && <Icon of={icon} size={iconOnly ? 'large' : 'medium'} />}
      {iconOnly ? <VisuallyHidden>{children}</VisuallyHidden> : children}
    </>
  );
}
