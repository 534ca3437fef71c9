import { ChevronDown } from 'lucide-react';
import { Select as AriaSelect, Button, Popover, SelectValue } from 'react-aria-components';
import { box, trailing } from '../Field/control.css';
import { Field, type FieldProps } from '../Field/Field';
import { useFieldError } from '../Form/formErrors';
import { Icon } from '../Icon/Icon';
import { InVietnamese } from '../InVietnamese/InVietnamese';
import { OptionList } from '../OptionList/OptionList';
import type { Option, OptionId } from '../OptionList/option';
import * as styles from './Select.css';
import { useOpenOnRelease } from './useOpenOnRelease';

export interface SelectProps<Id extends OptionId> extends FieldProps {
  /** Up to about fifteen answers. */
  choices: readonly Option<Id>[];
  /** The id of the chosen one. */
  value: Id | null;
  /** Called with the chosen id, or null when the answer is taken back. */
  onChange: (id: Id | null) => void;
  /** Names the answer "none", such as "Tất cả". An optional field has one anyway. */
  noneLabel?: string;
  /** Shows the answer, but takes no other for now. */
  disabled?: boolean;
}

const NONE = '(none)';

export function Select<Id extends OptionId>(props: SelectProps<Id>) {
  const { choices, value, onChange, noneLabel, disabled, ...field } = props;
  const { error, markEdited } = useFieldError(field);
  const opening = useOpenOnRelease();
  const none = noneLabel ?? (field.optional && value !== null ? 'Bỏ chọn' : undefined);

  return (
    <InVietnamese>
      <AriaSelect
        {...opening.state}
        value={value ?? (noneLabel ? NONE : null)}
        onChange={(key) => {
          markEdited();
          onChange(choices.find(({ id }) => id === key)?.id ?? null);
        }}
        placeholder="Chọn"
        validationBehavior="aria"
        isDisabled={disabled}
        isInvalid={Boolean(error)}
      >
        <Field {...field} error={error}>
          <Button {...opening.trigger} className={box}>
            <SelectValue className={styles.value}>
              {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
            </SelectValue>
            <span className={trailing}>
              <Icon of={ChevronDown} />
            </span>
          </Button>
        </Field>
        <Popover className={styles.sheetOnPhones} offset={4} maxHeight={360}>
          <div className={styles.sheetTitle} aria-hidden>
            {field.label}
          </div>
          <OptionList
            options={none ? [{ id: NONE, name: none }, ...choices] : choices}
            emptyText="Chưa có lựa chọn nào."
          />
        </Popover>
      </AriaSelect>
    </InVietnamese>
  );
}
