import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import { badge } from './Badge.css';

export type BadgeTone =
  'neutral' | 'brand' | 'info' | 'caution' | 'critical' | 'vip' | 'featured' | 'overPhoto';

export interface BadgeProps {
  /** The colour, by meaning. `overPhoto` stays readable on any picture. */
  tone?: BadgeTone;
  /** A Lucide icon before the text. */
  icon?: LucideIcon;
  /** One to three words. */
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon, children }: BadgeProps) {
  return (
    <span className={badge({ tone })}>
      {icon && <Icon of={icon} size="small" />}
      {children}
    </span>
  );
}
