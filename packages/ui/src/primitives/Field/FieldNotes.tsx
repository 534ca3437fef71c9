import { formatNumber } from '@chophien/domain';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Text, TextContext } from 'react-aria-components';
import { Icon } from '../Icon/Icon';
import * as styles from './Field.css';

export interface Counter {
  length: number;
  limit: number;
}

interface FieldNotesProps {
  hint?: ReactNode;
  error?: string;
  counter?: Counter;
}

/** What stands under a control: its error, its hint and its counter. */
export function FieldNotes({ hint, error, counter }: FieldNotesProps) {
  return (
    <div className={styles.notes}>
      <div className={styles.messages}>
        {error && (
          <Text slot="errorMessage" className={styles.error}>
            <span className={styles.errorIcon}>
              <Icon of={CircleAlert} size="small" />
            </span>
            {error}
          </Text>
        )}
        {/* Always there: React Aria links a description only if it finds one when it mounts. */}
        <Text slot="description" className={styles.hint}>
          {hint}
        </Text>
      </div>
      {counter && (
        <span className={styles.counter} data-over={counter.length > counter.limit || undefined}>
          {formatNumber(counter.length)}/{formatNumber(counter.limit)}
        </span>
      )}
    </div>
  );
}

/** The notes of a control that links them by `id` itself, outside any React Aria field. */
export function OwnNotes({ id, ...notes }: FieldNotesProps & { id: string }) {
  return (
    <div id={id}>
      {/* A dialog around the control would otherwise claim the hint as its own description. */}
      <TextContext value={null}>
        <FieldNotes {...notes} />
      </TextContext>
    </div>
  );
}
