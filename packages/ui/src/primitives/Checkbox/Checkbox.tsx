import { useId } from 'react';
import { fieldMarks, type LabelledProps } from '../Field/Field';
import { OwnNotes } from '../Field/FieldNotes';
import { useFieldError } from '../Form/formErrors';
import * as styles from './Checkbox.css';

export interface CheckboxProps extends LabelledProps {
  /** Whether it is ticked. */
  checked: boolean;
  /** Called with the new state. */
  onChange: (checked: boolean) => void;
  /** Shows the answer, but takes no other for now. */
  disabled?: boolean;
}

// A native input: React Aria hides its own by a style attribute, which our CSP refuses in HTML.
export function Checkbox({ checked, onChange, disabled, ...field }: CheckboxProps) {
  const { error, markEdited } = useFieldError(field);
  const notesId = useId();

  return (
    <div {...fieldMarks(field.name, error)}>
      <label className={styles.row}>
        <input
          type="checkbox"
          className={styles.mark}
          name={field.name}
          checked={checked}
          disabled={disabled}
          aria-invalid={error ? true : undefined}
          aria-describedby={notesId}
          onChange={(event) => {
            markEdited();
            onChange(event.target.checked);
          }}
        />
        {field.label}
      </label>
      <OwnNotes id={notesId} hint={field.hint} error={error} />
    </div>
  );
}
