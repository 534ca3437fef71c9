import { type Failure, OTP } from '@chophien/domain';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { Form } from '../../../primitives/Form/Form';
import { Link } from '../../../primitives/Link/Link';
import { OtpField } from '../../../primitives/OtpField/OtpField';

interface CodeStepProps {
  busy: boolean;
  failure: Failure | null;
  resendSeconds: number;
  outboxHref?: string;
  onSubmitCode: (code: string) => void;
  onResend: () => void;
  onChangePhone: () => void;
}

export function CodeStep({ busy, failure, resendSeconds, outboxHref, ...props }: CodeStepProps) {
  const [code, setCode] = useState('');

  function resend() {
    setCode('');
    props.onResend();
  }

  return (
    <Form failure={failure} onSubmit={() => props.onSubmitCode(code)}>
      {outboxHref && (
        <Alert tone="info">
          Bản dùng thử không gửi tin nhắn thật.{' '}
          <Link href={outboxHref} newTab>
            Xem mã tại hộp thư dùng thử
          </Link>
        </Alert>
      )}
      <OtpField
        label="Mã xác thực"
        name="code"
        hint={`Mã có hiệu lực trong ${OTP.lifetimeSeconds / 60} phút. Đừng đưa mã cho bất kỳ ai.`}
        autoFocus
        value={code}
        onChange={setCode}
        onComplete={busy ? undefined : props.onSubmitCode}
      />
      <Button type="submit" busy={busy} fullWidth>
        Xác nhận
      </Button>
      <Columns layout="pair" gap={2}>
        <Button variant="plain" disabled={busy} onPress={props.onChangePhone}>
          Đổi số khác
        </Button>
        <Button variant="plain" disabled={busy || resendSeconds > 0} onPress={resend}>
          {resendSeconds > 0 ? `Gửi lại (${resendSeconds} giây)` : 'Gửi lại mã'}
        </Button>
      </Columns>
    </Form>
  );
}
