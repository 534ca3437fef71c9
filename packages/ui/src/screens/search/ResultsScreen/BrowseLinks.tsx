import type { SearchDirectory, SearchFilters } from '@chophien/domain';
import { ChevronsUpDown } from 'lucide-react';
import { Heading } from '../../../primitives/Heading/Heading';
import { Icon } from '../../../primitives/Icon/Icon';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { type BrowseGroup, browseGroups } from './browseGroups';
import * as styles from './ResultsScreen.css';

const ALWAYS_SHOWN = 10;

function Group({ title, items }: BrowseGroup) {
  const shown = items.filter(({ current }, index) => current || index < ALWAYS_SHOWN);
  const rest = items.filter((item) => !shown.includes(item));

  return (
    <nav aria-label={title} className={styles.group}>
      <div className={styles.groupTitle}>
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

interface BrowseLinksProps {
  filters: SearchFilters;
  directory: SearchDirectory;
}

/** Plain links, so that the whole site can be browsed without JavaScript. */
export function BrowseLinks({ filters, directory }: BrowseLinksProps) {
  return (
    <div className={styles.aside}>
      {browseGroups(filters, directory).map((group) => (
        <Group key={group.title} {...group} />
      ))}
    </div>
  );
}
