import { mark } from '../Checkbox/Checkbox.css';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import * as styles from './controls.css';

interface TickProps {
  label: string;
  labelOnPhones?: boolean;
  /** How many of the `total` rows that it stands for are selected. */
  ticked: number;
  total: number;
  onChange: (ticked: boolean) => void;
}

export function Tick({ label, labelOnPhones, ticked, total, onChange }: TickProps) {
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        className={mark}
        checked={total > 0 && ticked === total}
        disabled={total === 0}
        ref={(input) => {
          if (input) input.indeterminate = ticked > 0 && ticked < total;
        }}
        onChange={(event) => onChange(event.target.checked)}
      />
      {labelOnPhones ? (
        <span className={styles.tickLabel}>{label}</span>
      ) : (
        <VisuallyHidden>{label}</VisuallyHidden>
      )}
    </label>
  );
}
