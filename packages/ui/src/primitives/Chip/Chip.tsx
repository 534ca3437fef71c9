import { ChevronDown, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../Icon/Icon';
import { Anchor } from '../UiProvider/UiProvider';
import * as styles from './Chip.css';

export interface ChipProps {
  /** Makes it a link. */
  href?: string;
  /** Makes it a button. */
  onPress?: () => void;
  /** Marks a button that opens a dialog, with an arrow unless it has an icon or a cross. */
  opensDialog?: boolean;
  /** Shows it as a choice that is in force. */
  selected?: boolean;
  /** A Lucide icon before the text. */
  icon?: LucideIcon;
  /** Adds a cross that leads to the page without this choice. */
  removeHref?: string;
  /** Adds a cross that calls this. */
  onRemove?: () => void;
  /** A few words. */
  children: string;
}

interface PartProps {
  href?: string;
  onClick?: () => void;
  className: string;
  children: ReactNode;
  'aria-label'?: string;
  'aria-haspopup'?: 'dialog';
  'aria-pressed'?: boolean;
}

function Part({ href, ...props }: PartProps) {
  if (href) return <Anchor href={href} {...props} />;
  return props.onClick ? <button type="button" {...props} /> : <span {...props} />;
}

export function Chip({ href, onPress, opensDialog, icon, children, ...props }: ChipProps) {
  const removable = Boolean(props.removeHref ?? props.onRemove);
  const toggles = onPress && !href && !opensDialog;

  return (
    <span className={styles.chip({ selected: props.selected ?? removable })}>
      <Part
        href={href}
        onClick={onPress}
        className={styles.main}
        aria-haspopup={opensDialog ? 'dialog' : undefined}
        aria-pressed={toggles ? props.selected : undefined}
      >
        {icon && <Icon of={icon} size="small" />}
        <span className={styles.label}>{children}</span>
        {opensDialog && !icon && !removable && <Icon of={ChevronDown} size="small" />}
      </Part>
      {removable && (
        <Part
          href={props.removeHref}
          onClick={props.onRemove}
          className={styles.remove}
          aria-label={`Bỏ ${children}`}
        >
          <Icon of={X} size="small" />
        </Part>
      )}
    </span>
  );
}
