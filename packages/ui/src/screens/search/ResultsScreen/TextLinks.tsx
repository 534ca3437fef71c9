import type { CountedLinks } from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './links.css';

export function TextLinks({ title, items }: CountedLinks) {
  if (items.length === 0) return null;
  return (
    <div className={styles.related}>
      <Section title={title} size="small">
        <ul className={styles.textLinks}>
          {items.map(({ label, url }) => (
            <li key={url}>
              <Anchor href={url} className={styles.textLink}>
                {label}
              </Anchor>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
