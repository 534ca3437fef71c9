import { type CountedLinks, formatTotal } from '@chophien/domain';
import { ChevronsUpDown } from 'lucide-react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import * as styles from './links.css';

const ALWAYS_SHOWN = 8;

/** Plain links, so that every place can be reached without JavaScript. */
export function PlaceLinks({ title, items, counts_are_exact }: CountedLinks) {
  if (items.length === 0) return null;
  const rows = items.map((item) => ({
    ...item,
    detail: formatTotal(item.total, counts_are_exact),
  }));
  const shown = rows.filter(({ current }, index) => current || index < ALWAYS_SHOWN);
  const rest = rows.filter((row) => !shown.includes(row));

  return (
    <nav aria-label={title} className={styles.card}>
      <div className={styles.cardTitle}>
        <Heading level={2} size={3}>
          {title}
        </Heading>
      </div>
      <LinkList items={shown} />
      {rest.length > 0 && (
        <details suppressHydrationWarning>
          <summary className={styles.rest}>
            {`${rest.length} nơi khác`}
            <Icon of={ChevronsUpDown} size="small" />
          </summary>
          <LinkList items={rest} />
        </details>
      )}
    </nav>
  );
}
