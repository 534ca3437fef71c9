import { OTP } from '@chophien/domain';
import type { ClipboardEvent } from 'react';
import { Input } from 'react-aria-components';
import { TypedField, type TypedFieldProps } from '../Field/TypedField';
import { useFieldError } from '../Form/formErrors';
import * as styles from './OtpField.css';
import { readCode } from './readCode';

export interface OtpFieldProps extends TypedFieldProps {
  /** Called once for each code, when its last digit arrives. */
  onComplete?: (code: string) => void;
}

// One input rather than six boxes: autofill, paste and screen readers all work as they are.
export function OtpField({ onChange, onComplete, ...field }: OtpFieldProps) {
  const { markEdited } = useFieldError(field);

  function change(text: string) {
    const code = readCode(text);
    onChange(code);
    if (code.length === OTP.digits && code !== field.value) onComplete?.(code);
  }

  function replaceWithPastedCode(event: ClipboardEvent) {
    const code = readCode(event.clipboardData.getData('text'));
    if (code.length !== OTP.digits) return;
    event.preventDefault();
    markEdited();
    change(code);
  }

  const isTooLong = field.value.length > OTP.digits;
  return (
    <TypedField
      {...field}
      onChange={change}
      problem={isTooLong ? `Mã xác thực chỉ gồm ${OTP.digits} chữ số.` : undefined}
    >
      <Input
        className={styles.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        placeholder={'•'.repeat(OTP.digits)}
        onPaste={replaceWithPastedCode}
        onFocus={(event) => event.target.select()}
      />
    </TypedField>
  );
}
