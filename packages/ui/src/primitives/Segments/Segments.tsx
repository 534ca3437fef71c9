import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import { Icon } from '../Icon/Icon';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import * as styles from './Segments.css';

export interface SegmentsProps<Value extends string> {
  /** What is being chosen, for screen readers. */
  label: string;
  /** Two to four choices. */
  options: readonly { value: Value; label: string; icon: LucideIcon }[];
  /** The choice in force. */
  value: Value;
  /** Called with the new choice. */
  onChange: (value: Value) => void;
  /** Shows only the icons; the labels are still read out. */
  iconOnly?: boolean;
}

export function Segments<Value extends string>({
  label,
  options,
  value,
  onChange,
  iconOnly,
}: SegmentsProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.group}>
      {options.map((option) => (
        <label
          key={option.value}
          className={styles.segment}
          title={iconOnly ? option.label : undefined}
        >
          <input
            type="radio"
            name={name}
            className={styles.input}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <Icon of={option.icon} size={iconOnly ? 'medium' : 'small'} />
          {iconOnly ? <VisuallyHidden>{option.label}</VisuallyHidden> : option.label}
        </label>
      ))}
    </div>
  );
}
