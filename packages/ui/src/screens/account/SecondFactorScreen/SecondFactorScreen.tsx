import { PATH } from '@chophien/domain';
import { AccountCard } from '../AccountCard/AccountCard';
import { CodeStep, type CodeStepProps } from '../steps/CodeStep';
import { CodeSentTo } from '../steps/Contact';

export interface SecondFactorScreenProps extends CodeStepProps {
  /** The server's hint at the phone or e-mail address that the code went to. */
  to: string;
}

export function SecondFactorScreen(props: SecondFactorScreenProps) {
  return (
    <AccountCard
      title="Xác thực hai bước"
      lead={
        <>
          Tài khoản này cần thêm một bước. <CodeSentTo contact={props.to} />
        </>
      }
      alternative={{ question: 'Không nhận được mã?', label: 'Liên hệ hỗ trợ', href: PATH.contact }}
    >
      <CodeStep {...props} backLabel="Quay lại" />
    </AccountCard>
  );
}
