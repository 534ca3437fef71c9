import { formatNumber } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components';
import { Badge } from '../Badge/Badge';
import * as styles from './Tabs.css';

export interface TabsProps<Id extends string> {
  /** What the tabs divide, for screen readers. */
  label: string;
  /** The tabs in order. Leave a `count` out until it is known. */
  tabs: readonly { id: Id; label: string; count?: number }[];
  /** The id of the open tab. */
  value: Id;
  /** Called with the id of the tab to open. */
  onChange: (id: Id) => void;
  /** The content of the open tab. */
  children: ReactNode;
}

// `scrollIntoView` would move the page too.
function centreInList(tab: HTMLElement | null) {
  if (!tab?.parentElement) return;
  const list = tab.parentElement;
  list.scrollLeft = tab.offsetLeft - (list.clientWidth - tab.offsetWidth) / 2;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>) {
  return (
    <AriaTabs
      className={styles.tabs}
      selectedKey={value}
      onSelectionChange={(key) => {
        const chosen = tabs.find(({ id }) => id === key);
        if (chosen && chosen.id !== value) onChange(chosen.id);
      }}
    >
      <TabList className={styles.list} aria-label={label}>
        {tabs.map(({ id, label, count }) => (
          <Tab
            key={id}
            id={id}
            className={styles.tab}
            ref={id === value ? centreInList : undefined}
          >
            {label}{' '}
            {count !== undefined && (
              <Badge tone={id === value ? 'brand' : 'neutral'}>{formatNumber(count)}</Badge>
            )}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value}>
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
