import { type Failure, OTP } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { Form } from '../../../primitives/Form/Form';
import { OtpField } from '../../../primitives/OtpField/OtpField';
import { OutboxNote } from './OutboxNote';
import { ResendButton } from './ResendButton';

export interface CodeStepProps {
  /** Whether a request is under way. */
  busy: boolean;
  /** Why the last one failed. */
  failure: Failure | null;
  /** How long until another code may be asked for; 0 allows it. */
  resendSeconds: number;
  /** In the demo only: the page that shows the code. */
  outboxHref?: string;
  /** Called by the button, and once when the last digit arrives. */
  onSubmitCode: (code: string) => void;
  /** Called to send another code. */
  onResend: () => void;
  /** Called to go back to the step before the code. */
  onChangePhone: () => void;
}

export function CodeStep({
  backLabel = 'Đổi số khác',
  ...props
}: CodeStepProps & { backLabel?: string }) {
  const { busy } = props;
  const [code, setCode] = useState('');

  function resend() {
    setCode('');
    props.onResend();
  }

  return (
    <Form failure={props.failure} onSubmit={() => props.onSubmitCode(code)}>
      <OutboxNote href={props.outboxHref} />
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
          {backLabel}
        </Button>
        <ResendButton seconds={props.resendSeconds} disabled={busy} onPress={resend}>
          Gửi lại mã
        </ResendButton>
      </Columns>
    </Form>
  );
}
