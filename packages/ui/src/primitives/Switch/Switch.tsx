import { useId } from 'react';
import { Text } from '../Text/Text';
import * as styles from './Switch.css';

export interface SwitchProps {
  /** The setting. It reads the same whether on or off. */
  label: string;
  /** What switching it on does. */
  hint?: string;
  /** Whether it is on. */
  checked: boolean;
  /** Called with the new state, which takes effect at once. */
  onChange: (checked: boolean) => void;
  /** Locks it. Say why in the hint. */
  disabled?: boolean;
}

// A native input: React Aria hides its own by a style attribute, which our CSP refuses in HTML.
export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps) {
  const labelId = useId();
  const hintId = useId();

  return (
    <label className={styles.row}>
      <span className={styles.words}>
        <span id={labelId}>{label}</span>
        {hint && (
          <Text as="span" id={hintId} size="small" tone="muted">
            {hint}
          </Text>
        )}
      </span>
      <input
        type="checkbox"
        role="switch"
        className={styles.track}
        checked={checked}
        disabled={disabled}
        aria-checked={checked}
        aria-labelledby={labelId}
        aria-describedby={hint ? hintId : undefined}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
