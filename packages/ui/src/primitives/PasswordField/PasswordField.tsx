import { Eye, EyeOff } from 'lucide-react';
import { useState } from 'react';
import { Input } from 'react-aria-components';
import { input, trailing } from '../Field/control.css';
import { TypedField, type TypedFieldProps } from '../Field/TypedField';
import { Icon } from '../Icon/Icon';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';

export interface PasswordFieldProps extends TypedFieldProps {
  /** Whether a password manager should fill in the saved password or offer a new one. */
  purpose: 'current' | 'new';
}

export function PasswordField({ purpose, ...field }: PasswordFieldProps) {
  const [revealed, setRevealed] = useState(false);

  return (
    <TypedField {...field}>
      <Input
        className={input}
        type={revealed ? 'text' : 'password'}
        autoComplete={`${purpose}-password`}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
      />
      <button type="button" className={trailing} onClick={() => setRevealed(!revealed)}>
        <Icon of={revealed ? EyeOff : Eye} />
        <VisuallyHidden>{revealed ? 'Ẩn mật khẩu' : 'Hiện mật khẩu'}</VisuallyHidden>
      </button>
    </TypedField>
  );
}
