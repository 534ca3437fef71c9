import { Input } from 'react-aria-components';
import { input } from '../Field/control.css';
import type { FieldProps } from '../Field/Field';
import { TypedField } from '../Field/TypedField';

export interface PhoneFieldProps extends FieldProps {
  /** The text exactly as typed. */
  value: string;
  /** Takes focus when it appears. */
  autoFocus?: boolean;
  /** Called with the new text on every edit. Without it the number is read-only. */
  onChange?: (value: string) => void;
  /** `username` where the number logs in, so that a password manager saves it. */
  autoComplete?: 'tel' | 'username';
}

export function PhoneField({ autoComplete = 'tel', ...field }: PhoneFieldProps) {
  return (
    <TypedField {...field}>
      <Input
        className={input}
        type="tel"
        autoComplete={autoComplete}
        placeholder="Ví dụ: 0912 345 678"
      />
    </TypedField>
  );
}
