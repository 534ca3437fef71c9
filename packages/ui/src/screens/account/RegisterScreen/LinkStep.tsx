import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Columns } from '../../../primitives/Columns/Columns';
import { Stack } from '../../../primitives/Stack/Stack';
import type { CodeStepProps } from '../steps/CodeStep';
import { OutboxNote } from '../steps/OutboxNote';
import { ResendButton } from '../steps/ResendButton';

export function LinkStep({ busy, failure, ...props }: Omit<CodeStepProps, 'onSubmitCode'>) {
  return (
    <Stack gap={4}>
      <OutboxNote href={props.outboxHref} />
      {failure && <Alert tone="critical">{failure.message}</Alert>}
      <Columns layout="pair" gap={2}>
        <Button variant="plain" disabled={busy} onPress={props.onChangePhone}>
          Đổi số khác
        </Button>
        <ResendButton seconds={props.resendSeconds} disabled={busy} onPress={props.onResend}>
          Gửi lại
        </ResendButton>
      </Columns>
    </Stack>
  );
}
