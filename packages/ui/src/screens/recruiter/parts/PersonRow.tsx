import type { ReactNode } from 'react';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Anchor } from '../../../primitives/UiProvider/UiProvider';
import * as styles from './PersonRow.css';

interface PersonRowProps {
  /** Null draws a blank avatar. */
  name: string | null;
  title: string;
  href?: string;
  /** Badges and a time: at the end of the row, or under it on a phone. */
  standing: ReactNode;
  children: ReactNode;
}

export function PersonRow({ name, title, href, standing, children }: PersonRowProps) {
  return (
    <li className={href ? `${styles.row} ${styles.pressable}` : styles.row}>
      <Avatar name={name} />
      <Stack gap={1}>
        <Text weight="strong" tone={href ? 'plain' : 'muted'}>
          {href ? (
            <Anchor href={href} className={styles.link}>
              {title}
            </Anchor>
          ) : (
            title
          )}
        </Text>
        {children}
      </Stack>
      <div className={styles.standing}>{standing}</div>
    </li>
  );
}
