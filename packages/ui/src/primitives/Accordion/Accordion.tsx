import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button,
  Disclosure,
  DisclosureGroup,
  DisclosurePanel,
  Heading,
} from 'react-aria-components';
import { Icon } from '../Icon/Icon';
import * as styles from './Accordion.css';

export interface AccordionProps {
  /** The sections in order. */
  sections: readonly { id: string; title: string; content: ReactNode }[];
  /** The ids of the sections that are open at first. */
  defaultOpen?: readonly string[];
  /** Opening one section closes the others. */
  single?: boolean;
  /** The titles' place in the page's outline. */
  level?: 2 | 3;
}

export function Accordion({ sections, defaultOpen, single, level = 2 }: AccordionProps) {
  return (
    <DisclosureGroup allowsMultipleExpanded={!single} defaultExpandedKeys={defaultOpen}>
      {sections.map(({ id, title, content }) => (
        <Disclosure key={id} id={id} className={styles.section}>
          <Heading level={level}>
            <Button slot="trigger" className={styles.trigger}>
              {title}
              <span className={styles.chevron}>
                <Icon of={ChevronDown} />
              </span>
            </Button>
          </Heading>
          <DisclosurePanel>
            <div className={styles.content}>{content}</div>
          </DisclosurePanel>
        </Disclosure>
      ))}
    </DisclosureGroup>
  );
}
