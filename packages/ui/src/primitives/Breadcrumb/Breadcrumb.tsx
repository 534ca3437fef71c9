import type { MenuItem } from '@chophien/domain';
import { ChevronRight } from 'lucide-react';
import { Icon } from '../Icon/Icon';
import { Anchor } from '../UiProvider/UiProvider';
import * as styles from './Breadcrumb.css';

export interface BreadcrumbProps {
  /** The pages above this one, from the home page down. */
  items: readonly MenuItem[];
  /** The name of this page, which ends the trail and is not a link. */
  current?: string;
}

export function Breadcrumb({ items, current }: BreadcrumbProps) {
  const separator = <Icon of={ChevronRight} size="small" />;
  return (
    <nav aria-label="Đường dẫn">
      <ol className={styles.trail}>
        {items.map(({ label, url }, index) => (
          <li key={url} className={styles.step}>
            {index > 0 && separator}
            <Anchor href={url} className={styles.link}>
              {label}
            </Anchor>
          </li>
        ))}
        {current && (
          <li className={styles.step} aria-current="page">
            {separator}
            <span className={styles.current}>{current}</span>
          </li>
        )}
      </ol>
    </nav>
  );
}
