import { Check } from 'lucide-react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { Icon } from '../Icon/Icon';
import * as styles from './OptionList.css';
import type { Option, OptionId } from './option';

interface OptionListProps {
  options: readonly Option<OptionId>[];
  emptyText: string;
}

/** The list that a Select or a ComboBox opens. */
export function OptionList({ options, emptyText }: OptionListProps) {
  return (
    <ListBox
      className={styles.list}
      items={options}
      renderEmptyState={() => <p className={styles.empty}>{emptyText}</p>}
    >
      {({ id, name }) => (
        <ListBoxItem id={id} textValue={name} className={styles.option}>
          {({ isSelected }) => (
            <>
              {name}
              {isSelected && <Icon of={Check} />}
            </>
          )}
        </ListBoxItem>
      )}
    </ListBox>
  );
}
