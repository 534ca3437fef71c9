import { OTP, OTP_FAILURE_CODE, type RegisterForm } from '@chophien/domain';
import { useState } from 'react';
import { Waiting } from '../../../components/Waiting/Waiting';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Stepper } from '../../../primitives/Stepper/Stepper';
import { AccountCard } from '../AccountCard/AccountCard';
import { CodeStep, type CodeStepProps } from '../steps/CodeStep';
import { CodeSentTo, Contact } from '../steps/Contact';
import { PhoneStep, type PhoneStepProps } from '../steps/PhoneStep';
import { LinkStep } from './LinkStep';
import { ProfileStep } from './ProfileStep';

export interface RegisterScreenProps extends PhoneStepProps, CodeStepProps {
  /** What is being asked for. `link` waits for a link to be opened, and `checking` follows that. */
  step: 'phone' | 'code' | 'link' | 'checking' | 'profile';
  /** The login page, with a `returnUrl`. */
  loginHref: string;
  /** Called with the number as typed, to get a link instead of a code. Without it, none is offered. */
  onAskForLink?: (phone: string) => void;
  /** Called with the name and password exactly as typed, and whether the box is ticked. */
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
  link: 'Mở liên kết trong tin nhắn',
  profile: 'Hoàn tất đăng ký',
};

export function RegisterScreen(props: RegisterScreenProps) {
  const { step, loginHref, onAskForLink } = props;
  // Held here, so that it survives a return to the code step.
  const [profile, setProfile] = useState({ full_name: '', password: '', consent: false });
  if (step === 'checking') return <Waiting>Đang kiểm tra liên kết</Waiting>;

  const phone = <Contact>{props.phone}</Contact>;
  const leads = {
    phone: 'Chúng tôi sẽ nhắn một mã xác thực tới số di động của bạn.',
    code: <CodeSentTo contact={props.phone} />,
    link: (
      <>
        Liên kết đã được gửi tới số {phone}. Liên kết dùng được một lần, trong{' '}
        {OTP.proofLifetimeSeconds / 60} phút.
      </>
    ),
    profile: <>Số {phone} đã được xác thực.</>,
  };

  return (
    <AccountCard
      title={TITLES[step]}
      lead={leads[step]}
      progress={
        <Stepper label="Các bước đăng ký" steps={STEPS} current={step === 'link' ? 'code' : step} />
      }
      alternative={{ question: 'Đã có tài khoản?', label: 'Đăng nhập', href: loginHref }}
    >
      {step === 'phone' && (
        <PhoneStep
          {...props}
          remedy={
            props.failure?.code === OTP_FAILURE_CODE.phoneTaken && (
              <ButtonLink href={loginHref} variant="soft" fullWidth>
                Đăng nhập vào tài khoản đã có
              </ButtonLink>
            )
          }
          otherAction={(typed) =>
            onAskForLink && (
              <Button
                variant="plain"
                disabled={props.busy}
                fullWidth
                onPress={() => onAskForLink(typed)}
              >
                Nhận liên kết qua SMS
              </Button>
            )
          }
        />
      )}
      {step === 'code' && <CodeStep {...props} />}
      {step === 'link' && <LinkStep {...props} />}
      {step === 'profile' && <ProfileStep {...props} profile={profile} onChange={setProfile} />}
    </AccountCard>
  );
}
