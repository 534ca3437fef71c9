import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../../../../primitives/Icon/Icon';
import { Text } from '../../../../primitives/Text/Text';
import * as styles from './CategoryStep.css';

interface CategoryRowProps {
  name: string;
  picture?: string;
  note?: ReactNode;
  /** Whether the draft is in this category. */
  current: boolean;
  onPress: () => void;
}

export function CategoryRow({ name, picture, note, current, onPress }: CategoryRowProps) {
  return (
    <li>
      <button
        type="button"
        className={styles.button}
        aria-current={current || undefined}
        onClick={onPress}
      >
        {picture && <img src={picture} alt="" width={40} height={40} />}
        <span className={styles.text}>
          <Text as="span" weight="strong">
            {name}
          </Text>
          {note}
        </span>
        <Icon of={ChevronRight} />
      </button>
    </li>
  );
}
