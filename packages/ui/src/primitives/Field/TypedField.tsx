import { type ReactNode, use, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { TextField } from 'react-aria-components';
import { useFieldError } from '../Form/formErrors';
import { box } from './control.css';
import { Field, type FieldProps } from './Field';
import type { Counter } from './FieldNotes';
import { InGroupContext } from './inGroup';

/** What every field that is typed in takes. */
export interface TypedFieldProps extends FieldProps {
  /** The text exactly as typed. */
  value: string;
  /** Called with the new text on every edit. */
  onChange: (value: string) => void;
  /** Takes focus when it appears. For the first field of a step that the user just opened. */
  autoFocus?: boolean;
  /** Shows the answer, but takes no other for now. */
  disabled?: boolean;
}

interface Props extends Omit<TypedFieldProps, 'onChange'> {
  /** Without it the field is read-only. */
  onChange?: (value: string) => void;
  counter?: Counter;
  /** What the field itself finds wrong. It wins over a form's message, and holds the form back. */
  problem?: string;
  /** A React Aria `Input` or `TextArea`, and whatever shares its box. */
  children: ReactNode;
}

export function TypedField({ value, onChange, problem, children, ...props }: Props) {
  const { error: given, markEdited } = useFieldError(props);
  const error = problem ?? given;
  const inGroup = use(InGroupContext);
  const frame = useRef<HTMLDivElement>(null);

  // React sends no change for what was typed or autofilled before hydration, and would wipe it.
  const adoptEarlyText = useEffectEvent(() => {
    const typed = frame.current?.querySelector<HTMLInputElement>('input, textarea')?.value;
    if (typed && value === '') onChange?.(typed);
  });
  useLayoutEffect(() => adoptEarlyText(), []);

  return (
    <TextField
      name={props.name}
      value={value}
      onChange={(text) => {
        markEdited();
        onChange?.(text);
      }}
      validationBehavior="aria"
      isInvalid={Boolean(error)}
      isRequired={!props.optional && Boolean(onChange) && !inGroup}
      isDisabled={props.disabled}
      isReadOnly={!onChange}
      data-field-problem={problem ? true : undefined}
      autoFocus={props.autoFocus}
    >
      <Field {...props} error={error}>
        <div ref={frame} className={box}>
          {children}
        </div>
      </Field>
    </TextField>
  );
}
