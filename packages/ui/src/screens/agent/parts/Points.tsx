import { Check } from 'lucide-react';
import { Icon } from '../../../primitives/Icon/Icon';
import { Stack } from '../../../primitives/Stack/Stack';
import * as styles from './Points.css';

export function Points({ items }: { items: readonly string[] }) {
  return (
    <Stack as="ul" gap={2}>
      {items.map((item) => (
        <li key={item} className={styles.point}>
          <span className={styles.mark}>
            <Icon of={Check} />
          </span>
          {item}
        </li>
      ))}
    </Stack>
  );
}
