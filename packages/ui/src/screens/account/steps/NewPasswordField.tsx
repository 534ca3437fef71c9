import { PASSWORD_LENGTH } from '@chophien/domain';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';

interface NewPasswordFieldProps {
  label: string;
  value: string;
  onChange: (password: string) => void;
}

export function NewPasswordField(props: NewPasswordFieldProps) {
  const hint = `Từ ${PASSWORD_LENGTH.min} ký tự trở lên.`;
  return <PasswordField {...props} name="password" purpose="new" hint={hint} />;
}

/** Tells a password manager whose password the form holds. */
export function HiddenUsername({ phone }: { phone: string }) {
  return <input hidden readOnly autoComplete="username" value={phone} />;
}
