import { type CountedLinks, formatTotal } from '@chophien/domain';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './links.css';

export function QuickLinkRow({ title, items, counts_are_exact }: CountedLinks) {
  if (items.length === 0) return null;
  return (
    <nav aria-label={title} className={styles.quickLinks}>
      {items.map(({ label, url, total }) => (
        <Anchor key={url} href={url} className={styles.quickLink}>
          {label} <span className={styles.count}>{formatTotal(total, counts_are_exact)}</span>
        </Anchor>
      ))}
    </nav>
  );
}
