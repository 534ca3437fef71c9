import { type Failure, PASSWORD_LENGTH, type RegisterForm } from '@chophien/domain';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { TextField } from '../../../primitives/TextField/TextField';

interface ProfileStepProps {
  phone: string;
  busy: boolean;
  failure: Failure | null;
  profile: RegisterForm;
  onChange: (profile: RegisterForm) => void;
  onSubmitProfile: (profile: RegisterForm) => void;
}

export function ProfileStep({ profile, onChange, ...props }: ProfileStepProps) {
  return (
    <Form failure={props.failure} onSubmit={() => props.onSubmitProfile(profile)}>
      {/* Without it, a password manager would save the name as the login. */}
      <input hidden readOnly autoComplete="username" value={props.phone} />
      <TextField
        label="Họ và tên"
        name="full_name"
        autoComplete="name"
        hint="Tên này hiện trên các tin bạn đăng."
        value={profile.full_name}
        onChange={(full_name) => onChange({ ...profile, full_name })}
      />
      <PasswordField
        label="Mật khẩu"
        name="password"
        purpose="new"
        hint={`Từ ${PASSWORD_LENGTH.min} ký tự trở lên.`}
        value={profile.password}
        onChange={(password) => onChange({ ...profile, password })}
      />
      <Button type="submit" busy={props.busy} fullWidth>
        Tạo tài khoản
      </Button>
    </Form>
  );
}
