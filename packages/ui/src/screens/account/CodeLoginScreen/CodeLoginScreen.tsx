import { KeyRound } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { AccountCard } from '../AccountCard/AccountCard';
import { CodeStep, type CodeStepProps } from '../steps/CodeStep';
import { CodeSentTo } from '../steps/Contact';
import { PhoneStep, type PhoneStepProps } from '../steps/PhoneStep';
import { RegisterRemedy } from '../steps/RegisterRemedy';

export interface CodeLoginScreenProps extends PhoneStepProps, CodeStepProps {
  /** What is being asked for. */
  step: 'phone' | 'code';
  /** The page that logs in by a password, with a `returnUrl`. */
  passwordHref: string;
  /** The registration page, with a `returnUrl`. */
  registerHref: string;
}

export function CodeLoginScreen(props: CodeLoginScreenProps) {
  const href = props.registerHref;
  const alternative = { question: 'Chưa có tài khoản?', label: 'Đăng ký ngay', href };

  if (props.step === 'code') {
    return (
      <AccountCard
        title="Nhập mã xác thực"
        lead={<CodeSentTo contact={props.phone} />}
        alternative={alternative}
      >
        <CodeStep {...props} />
      </AccountCard>
    );
  }
  return (
    <AccountCard
      title="Đăng nhập bằng mã"
      lead="Bạn có thể dùng bất kỳ số nào đã thêm vào tài khoản."
      alternative={alternative}
    >
      <PhoneStep
        {...props}
        remedy={<RegisterRemedy failure={props.failure} href={href} />}
        otherAction={() => (
          <ButtonLink href={props.passwordHref} variant="soft" icon={KeyRound} fullWidth>
            Dùng mật khẩu
          </ButtonLink>
        )}
      />
    </AccountCard>
  );
}
