import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ReviewScreen.css';

/** The legend of the shortcuts. A phone has no use for it. */
export function Keys({ keys }: { keys: readonly (readonly [key: string, does: string])[] }) {
  return (
    <div className={styles.wide}>
      <Inline as="ul" gap={4}>
        {keys.map(([key, does]) => (
          <Text key={key} as="li" size="small" tone="muted">
            <kbd className={styles.key}>{key}</kbd> {does}
          </Text>
        ))}
      </Inline>
    </div>
  );
}
