import type { Choice } from '@chophien/domain';
import { ChevronDown } from 'lucide-react';
import { useId } from 'react';
import * as field from '../../../primitives/Field/Field.css';
import { Icon } from '../../../primitives/Icon/Icon';
import * as styles from './Prices.css';

interface PlainSelectProps {
  label: string;
  /** Names the answer "none". */
  noneLabel: string;
  choices: readonly Choice[];
  value: number | undefined;
  onChange: (id: number | undefined) => void;
}

/** The browser's own list, which spares a public page the weight of React Aria. */
export function PlainSelect({ label, noneLabel, choices, value, onChange }: PlainSelectProps) {
  const id = useId();
  return (
    <div className={field.field}>
      <label htmlFor={id} className={field.label}>
        {label}
      </label>
      <select
        id={id}
        className={styles.select}
        disabled={choices.length === 0}
        value={value ?? ''}
        onChange={({ target }) => onChange(Number(target.value) || undefined)}
      >
        <option value="">{noneLabel}</option>
        {choices.map((choice) => (
          <option key={choice.id} value={choice.id}>
            {choice.name}
          </option>
        ))}
      </select>
      <span className={styles.arrow}>
        <Icon of={ChevronDown} />
      </span>
    </div>
  );
}
