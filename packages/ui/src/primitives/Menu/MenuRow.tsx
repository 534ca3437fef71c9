import type { LucideIcon } from 'lucide-react';
import { MenuItem as AriaMenuItem } from 'react-aria-components';
import { Icon } from '../Icon/Icon';
import { Anchor } from '../UiProvider/UiProvider';
import * as styles from './Menu.css';

export type MenuItem = {
  /** What it does, starting with a verb. No two items of a menu share one. */
  label: string;
  icon?: LucideIcon;
  /** It destroys something. Such an item comes last. */
  critical?: boolean;
  disabled?: boolean;
} & ({ onAction: () => void } | { href: string });

export function MenuRow({ item }: { item: MenuItem }) {
  return (
    <AriaMenuItem
      id={item.label}
      textValue={item.label}
      className={styles.item}
      isDisabled={item.disabled}
      data-critical={item.critical || undefined}
      {...('href' in item ? { href: item.href } : { onAction: item.onAction })}
      render={(props) => ('href' in props ? <Anchor {...props} /> : <div {...props} />)}
    >
      {item.icon && <Icon of={item.icon} />}
      {item.label}
    </AriaMenuItem>
  );
}
