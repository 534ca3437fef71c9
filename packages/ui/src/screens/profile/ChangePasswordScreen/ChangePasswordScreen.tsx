import { type Failure, PATH, type PasswordForm } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { Link } from '../../../primitives/Link/Link';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { HiddenUsername, NewPasswordField } from '../../account/steps/NewPasswordField';
import { FormPage } from '../FormPage/FormPage';

export interface ChangePasswordScreenProps {
  /** The main phone, under which a password manager files the password. */
  phone: string;
  /** Whether the change is under way. */
  busy: boolean;
  /** Why it failed. Its fields are `current_password` and `password`. */
  failure: Failure | null;
  /** Called with both passwords exactly as typed. */
  onSubmit: (form: PasswordForm) => void;
}

export function ChangePasswordScreen({
  phone,
  busy,
  failure,
  onSubmit,
}: ChangePasswordScreenProps) {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');

  return (
    <FormPage title="Đổi mật khẩu" lead="Sau khi đổi, các thiết bị khác sẽ phải đăng nhập lại.">
      <Form failure={failure} onSubmit={() => onSubmit({ current_password: current, password })}>
        <HiddenUsername phone={phone} />
        <PasswordField
          label="Mật khẩu hiện tại"
          name="current_password"
          purpose="current"
          value={current}
          onChange={setCurrent}
        />
        <NewPasswordField label="Mật khẩu mới" value={password} onChange={setPassword} />
        <Button type="submit" busy={busy} fullWidth>
          Đổi mật khẩu
        </Button>
        <Link href={PATH.forgotPassword} variant="standalone">
          Quên mật khẩu hiện tại?
        </Link>
      </Form>
    </FormPage>
  );
}
