import { type ReactNode, useId } from 'react';
import { Label } from 'react-aria-components';
import * as styles from './Field.css';
import { type Counter, FieldNotes, OwnNotes } from './FieldNotes';

/** What every field takes. */
export interface LabelledProps {
  /** What is asked for. It is always shown. */
  label: string;
  /** The key of its message in a `Form`'s failure. */
  name?: string;

  /** Help that stays under the control. */
  hint?: ReactNode;
  /** What is wrong. Inside a `Form` it comes from the failure. */
  error?: string;
}

export interface FieldProps extends LabelledProps {
  /** Marks it "không bắt buộc". Required fields carry no mark. */
  optional?: boolean;
}

interface FrameProps extends FieldProps {
  /** How much of a length limit is used. */
  counter?: Counter;
  /** The control. */
  children: ReactNode;
}

/** How a `Form` finds a field, and the first invalid one. */
export function fieldMarks(name: string | undefined, error: string | undefined) {
  return { 'data-field': name, 'data-field-invalid': error ? true : undefined };
}

function LabelText({ label, optional }: FieldProps) {
  return (
    <>
      {label}
      {optional && <span className={styles.optional}> (không bắt buộc)</span>}
    </>
  );
}

/** The frame of one control. It goes inside a React Aria field, which links its parts. */
export function Field({ children, counter, ...field }: FrameProps) {
  return (
    <div className={styles.field} {...fieldMarks(field.name, field.error)}>
      <Label className={styles.label}>
        <LabelText {...field} />
      </Label>
      {children}
      <FieldNotes hint={field.hint} error={field.error} counter={counter} />
    </div>
  );
}

/** The same frame around several controls that answer one question. */
export function FieldGroup({ children, counter, ...field }: FrameProps) {
  const notesId = useId();
  return (
    <fieldset
      className={styles.field}
      aria-describedby={notesId}
      {...fieldMarks(field.name, field.error)}
    >
      <legend className={styles.label}>
        <LabelText {...field} />
      </legend>
      {children}
      <OwnNotes id={notesId} hint={field.hint} error={field.error} counter={counter} />
    </fieldset>
  );
}
