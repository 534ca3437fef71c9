import { articleUrl, type Failure, POLICY, type RegisterForm } from '@chophien/domain';
import { Button } from '../../../primitives/Button/Button';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Form } from '../../../primitives/Form/Form';
import { Link } from '../../../primitives/Link/Link';
import { TextField } from '../../../primitives/TextField/TextField';
import { HiddenUsername, NewPasswordField } from '../steps/NewPasswordField';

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
      <HiddenUsername phone={props.phone} />
      <TextField
        label="Họ và tên"
        name="full_name"
        autoComplete="name"
        hint="Tên này hiện trên các tin bạn đăng."
        value={profile.full_name}
        onChange={(full_name) => onChange({ ...profile, full_name })}
      />
      <NewPasswordField
        label="Mật khẩu"
        value={profile.password}
        onChange={(password) => onChange({ ...profile, password })}
      />
      <Checkbox
        label="Tôi đồng ý với điều khoản và chính sách bảo mật"
        name="consent"
        hint={
          <>
            Đọc{' '}
            <Link href={articleUrl(POLICY.terms)} newTab>
              Điều khoản sử dụng
            </Link>{' '}
            và{' '}
            <Link href={articleUrl(POLICY.privacy)} newTab>
              Chính sách bảo mật
            </Link>
            .
          </>
        }
        checked={profile.consent}
        onChange={(consent) => onChange({ ...profile, consent })}
      />
      <Button type="submit" busy={props.busy} fullWidth>
        Tạo tài khoản
      </Button>
    </Form>
  );
}
