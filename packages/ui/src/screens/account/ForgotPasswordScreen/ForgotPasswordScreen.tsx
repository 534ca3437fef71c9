import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { AccountCard } from '../AccountCard/AccountCard';
import { CodeStep, type CodeStepProps } from '../steps/CodeStep';
import { CodeSentTo } from '../steps/Contact';
import { HiddenUsername, NewPasswordField } from '../steps/NewPasswordField';
import { PhoneStep, type PhoneStepProps } from '../steps/PhoneStep';
import { RegisterRemedy } from '../steps/RegisterRemedy';

export interface ForgotPasswordScreenProps extends PhoneStepProps, CodeStepProps {
  /** What is being asked for. */
  step: 'phone' | 'code' | 'password';
  /** The login page, with a `returnUrl`. */
  loginHref: string;
  /** The registration page, with a `returnUrl`. */
  registerHref: string;
  /** Called with the new password exactly as typed. */
  onSubmitPassword: (password: string) => void;
}

const TITLES = { phone: 'Quên mật khẩu', code: 'Nhập mã xác thực', password: 'Đặt mật khẩu mới' };

export function ForgotPasswordScreen(props: ForgotPasswordScreenProps) {
  const { step, failure } = props;
  const [password, setPassword] = useState('');
  const leads = {
    phone: 'Nhập một số điện thoại của tài khoản để nhận mã xác thực.',
    code: <CodeSentTo contact={props.phone} />,
    password: 'Sau bước này, tài khoản sẽ được đăng xuất khỏi mọi thiết bị.',
  };

  return (
    <AccountCard
      title={TITLES[step]}
      lead={leads[step]}
      alternative={{ question: 'Đã nhớ ra mật khẩu?', label: 'Đăng nhập', href: props.loginHref }}
    >
      {step === 'phone' && (
        <PhoneStep
          {...props}
          remedy={<RegisterRemedy failure={failure} href={props.registerHref} />}
        />
      )}
      {step === 'code' && <CodeStep {...props} />}
      {step === 'password' && (
        <Form failure={failure} onSubmit={() => props.onSubmitPassword(password)}>
          <HiddenUsername phone={props.phone} />
          <NewPasswordField label="Mật khẩu mới" value={password} onChange={setPassword} />
          <Button type="submit" busy={props.busy} fullWidth>
            Lưu mật khẩu mới
          </Button>
        </Form>
      )}
    </AccountCard>
  );
}
