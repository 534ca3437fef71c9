import { ChevronDown, type LucideIcon } from 'lucide-react';
import { Menu as AriaMenu, Button, MenuTrigger, Popover } from 'react-aria-components';
import { button } from '../Button/Button.css';
import { ButtonContent } from '../Button/ButtonContent';
import { Icon } from '../Icon/Icon';
import { InVietnamese } from '../InVietnamese/InVietnamese';
import { list } from '../OptionList/OptionList.css';
import { sheetTitle } from '../Select/Select.css';
import { useOpenOnRelease } from '../Select/useOpenOnRelease';
import * as styles from './Menu.css';
import { type MenuItem, MenuRow } from './MenuRow';

export type { MenuItem };

export interface MenuProps {
  /** The text of its button, and the title of its sheet on a phone. */
  label: string;
  /** Each has a `label`, and an `onAction` or an `href`; optionally `icon`, `critical`, `disabled`. */
  items: readonly MenuItem[];
  /** How much its button stands out. */
  variant?: 'outline' | 'soft' | 'plain';
  /** A Lucide icon on its button. */
  icon?: LucideIcon;
  /** Shows only the icon; the label is still read out. */
  iconOnly?: boolean;
}

export function Menu({ label, items, variant = 'outline', icon, iconOnly }: MenuProps) {
  const opening = useOpenOnRelease();
  return (
    <InVietnamese>
      <MenuTrigger {...opening.state}>
        <Button {...opening.trigger} className={button({ variant, iconOnly })}>
          <ButtonContent icon={icon} iconOnly={iconOnly}>
            {label}
          </ButtonContent>
          {!iconOnly && <Icon of={ChevronDown} size="small" />}
        </Button>
        <Popover
          className={styles.fittedPopover}
          placement={iconOnly ? 'bottom end' : 'bottom start'}
          offset={4}
        >
          <div className={sheetTitle} aria-hidden>
            {label}
          </div>
          <AriaMenu className={list}>
            {items.map((item) => (
              <MenuRow key={item.label} item={item} />
            ))}
          </AriaMenu>
        </Popover>
      </MenuTrigger>
    </InVietnamese>
  );
}
