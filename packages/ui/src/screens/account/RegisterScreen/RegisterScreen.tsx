import { type Failure, formatPhone, OTP, type RegisterForm } from '@chophien/domain';
import { useState } from 'react';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { StepHeading } from '../../../primitives/StepHeading/StepHeading';
import { Stepper } from '../../../primitives/Stepper/Stepper';
import { Text } from '../../../primitives/Text/Text';
import { AccountCard } from '../AccountCard/AccountCard';
import { CodeStep } from './CodeStep';
import { PhoneStep } from './PhoneStep';
import { ProfileStep } from './ProfileStep';

export interface RegisterScreenProps {
  /** What is being asked for. */
  step: 'phone' | 'code' | 'profile';
  /** The number that the code went to; empty before that. */
  phone: string;
  /** Whether a request is under way. */
  busy: boolean;
  /** Why the last one failed. Its fields are `phone`, `code`, `full_name` and `password`. */
  failure: Failure | null;
  /** How long until another code may be asked for; 0 allows it. */
  resendSeconds: number;
  /** The login page, with a `returnUrl`. */
  loginHref: string;
  /** In the demo only: the page that shows the code. */
  outboxHref?: string;
  /** Called with the number exactly as typed. */
  onSubmitPhone: (phone: string) => void;
  /** Called by the button, and once when the last digit arrives. */
  onSubmitCode: (code: string) => void;
  /** Called to send another code. */
  onResend: () => void;
  /** Called to go back to the first step. */
  onChangePhone: () => void;
  /** Called with the name and password exactly as typed. */
  onSubmitProfile: (profile: RegisterForm) => void;
}

const STEPS = [
  { id: 'phone', name: 'Điện thoại' },
  { id: 'code', name: 'Xác thực' },
  { id: 'profile', name: 'Hoàn tất' },
] as const;

const TITLES = {
  phone: 'Đăng ký tài khoản',
  code: 'Nhập mã xác thực',
  profile: 'Hoàn tất đăng ký',
};

export function RegisterScreen(props: RegisterScreenProps) {
  const { step } = props;
  // Held here, so that it survives a return to the code step.
  const [profile, setProfile] = useState({ full_name: '', password: '', consent: false });

  const phone = (
    <Text as="span" tone="plain" weight="strong">
      {formatPhone(props.phone).replaceAll(' ', '\u00A0')}
    </Text>
  );

  return (
    <AccountCard
      alternative={
        <>
          Đã có tài khoản?{' '}
          <Link href={props.loginHref} variant="standalone">
            Đăng nhập
          </Link>
        </>
      }
    >
      <Stack gap={1}>
        <Stepper label="Các bước đăng ký" steps={STEPS} current={step} />
        <StepHeading level={1} step={step}>
          {TITLES[step]}
        </StepHeading>
        <Text tone="muted">
          {step === 'phone' && 'Chúng tôi sẽ nhắn một mã xác thực tới số di động của bạn.'}
          {step === 'code' && (
            <>
              Mã gồm {OTP.digits} chữ số đã được gửi tới số {phone}.
            </>
          )}
          {step === 'profile' && <>Số {phone} đã được xác thực.</>}
        </Text>
      </Stack>
      {step === 'phone' && <PhoneStep {...props} />}
      {step === 'code' && <CodeStep {...props} />}
      {step === 'profile' && <ProfileStep {...props} profile={profile} onChange={setProfile} />}
    </AccountCard>
  );
}
