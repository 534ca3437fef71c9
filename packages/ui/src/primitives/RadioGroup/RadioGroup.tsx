import { useId } from 'react';
import { FieldGroup, type FieldProps } from '../Field/Field';
import { useFieldError } from '../Form/formErrors';
import type { Option, OptionId } from '../OptionList/option';
import * as styles from './RadioGroup.css';

export interface RadioGroupProps<Id extends OptionId> extends FieldProps {
  /** Up to about five answers, all in view. */
  choices: readonly Option<Id>[];
  /** The id of the chosen one. */
  value: Id | null;
  /** Called with the id that was chosen. */
  onChange: (id: Id) => void;
  /** `pills` puts short answers side by side. */
  variant?: 'list' | 'pills';
  /** Shows the answer, but takes no other for now. */
  disabled?: boolean;
}

// Native inputs, for the same reason as in Checkbox.
export function RadioGroup<Id extends OptionId>(props: RadioGroupProps<Id>) {
  const { choices, value, onChange, variant = 'list', disabled, ...field } = props;
  const { error, markEdited } = useFieldError(field);
  const groupName = useId();

  return (
    <FieldGroup {...field} error={error}>
      <div className={styles.options[variant]}>
        {choices.map(({ id, name }) => (
          <label key={id} className={styles.option[variant]}>
            <input
              type="radio"
              className={styles.input[variant]}
              name={groupName}
              value={id}
              checked={id === value}
              disabled={disabled}
              onChange={() => {
                markEdited();
                onChange(id);
              }}
            />
            {name}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}
