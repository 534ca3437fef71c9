import type { LucideIcon } from 'lucide-react';
import { icon } from './Icon.css';

const PIXELS = { small: 16, medium: 20, large: 24, huge: 32 };

export interface IconProps {
  /** An icon from `lucide-react`. It takes the colour of the text around it. */
  of: LucideIcon;
  /** 16, 20, 24 or 32 px. */
  size?: 'small' | 'medium' | 'large' | 'huge';
  /** Fills the outline, as for a saved heart. */
  filled?: boolean;
  /** What it means, where no text beside it says so. Without this, screen readers skip it. */
  label?: string;
}

export function Icon({ of: Drawing, size = 'medium', filled, label }: IconProps) {
  const meaning = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return (
    <Drawing className={icon({ filled })} size={PIXELS[size]} strokeWidth={1.8} {...meaning} />
  );
}
