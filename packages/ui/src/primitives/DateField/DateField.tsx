import { formatDate, vietnamDay } from '@chophien/domain';
import { useState } from 'react';
import { Input } from 'react-aria-components';
import * as control from '../Field/control.css';
import type { FieldProps } from '../Field/Field';
import { TypedField } from '../Field/TypedField';
import { useFieldError } from '../Form/formErrors';
import { isComposing } from '../Form/isComposing';
import { useNow } from '../UiProvider/UiProvider';
import { CalendarButton } from './CalendarButton';
import { type DayLimits, readDay } from './readDay';

export interface DateFieldProps extends FieldProps, DayLimits {
  /** The day, as "2026-03-15", or "" for none. */
  value: string;
  /** Called with the day. Text that is no date is passed as typed, so the form can refuse it. */
  onChange: (value: string) => void;
}

export function DateField({ value, onChange, min, max, ...field }: DateFieldProps) {
  const now = useNow();
  const { markEdited } = useFieldError(field);
  const [draft, setDraft] = useState<{ text: string; value: string }>();

  const { day, problem } = readDay(value, now, { min, max });
  // The text is rewritten only once the user is done, so that the caret and Telex are left alone.
  const editing = draft?.value === value;
  const settled = day ? formatDate(day) : value;

  function type(text: string) {
    const next = readDay(text, now).day ?? text.trim();
    setDraft({ text, value: next });
    onChange(next);
  }

  return (
    <TypedField
      {...field}
      value={editing ? draft.text : settled}
      onChange={type}
      problem={editing ? undefined : problem}
    >
      <Input
        className={control.input}
        placeholder="dd/mm/yyyy"
        inputMode="numeric"
        autoComplete="off"
        onBlur={() => setDraft(undefined)}
        onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && setDraft(undefined)}
      />
      <CalendarButton
        label={field.label}
        day={problem ? undefined : day}
        today={vietnamDay(now)}
        min={min}
        max={max}
        onPick={(picked) => {
          markEdited();
          onChange(picked);
        }}
      />
    </TypedField>
  );
}
