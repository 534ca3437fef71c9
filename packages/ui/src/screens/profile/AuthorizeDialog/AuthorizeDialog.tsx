import { formatPhone, OTP_TYPE, type OtpType, type Self } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { Inline } from '../../../primitives/Inline/Inline';
import { PasswordField } from '../../../primitives/PasswordField/PasswordField';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { CodeStep, type CodeStepProps } from '../../account/steps/CodeStep';
import { CHANNEL_NAMES, CodeSentTo } from '../../account/steps/Contact';
import { HiddenUsername } from '../../account/steps/NewPasswordField';

export interface AuthorizeDialogProps extends CodeStepProps {
  /** The change that is to be authorised, starting with a verb. */
  title: string;
  /** The verified contacts that a code can go to. */
  self: Pick<Self, 'phone' | 'email'>;
  /** The ways in which the site can send a code. */
  otpTypes: readonly OtpType[];
  /** How the awaited code was sent. Null while the password is asked for. */
  sentBy: OtpType | null;
  /** Called with the password exactly as typed. */
  onSubmitPassword: (password: string) => void;
  /** Called to get a code instead. */
  onAskForCode: (type: OtpType) => void;
  /** Called when the user backs out of the change. */
  onClose: () => void;
}

const ORDER = [OTP_TYPE.sms, OTP_TYPE.app, OTP_TYPE.email];

/** Asks for the password or a code, before a change that a login alone may not make. */
export function AuthorizeDialog({ title, self, sentBy, ...props }: AuthorizeDialogProps) {
  const [password, setPassword] = useState('');
  const contactFor = (type: OtpType) => (type === OTP_TYPE.email ? self.email : self.phone);
  const offered = ORDER.filter((type) => props.otpTypes.includes(type) && contactFor(type));
  const sentTo = sentBy && contactFor(sentBy);

  return (
    <Dialog title={title} onClose={props.onClose}>
      {sentTo ? (
        <Stack gap={4}>
          <Text tone="muted">
            <CodeSentTo contact={sentTo} />
          </Text>
          <CodeStep {...props} backLabel="Cách khác" />
        </Stack>
      ) : (
        <Form failure={props.failure} onSubmit={() => props.onSubmitPassword(password)}>
          <Text tone="muted">Để bảo vệ tài khoản, bạn hãy xác nhận đây là chính mình.</Text>
          <HiddenUsername phone={self.phone} />
          <PasswordField
            label="Mật khẩu"
            name="password"
            purpose="current"
            autoFocus
            value={password}
            onChange={setPassword}
          />
          <Button type="submit" busy={props.busy} fullWidth>
            Xác nhận
          </Button>
          {offered.length > 0 && (
            <Stack gap={2}>
              <Text size="compact" tone="muted">
                Hoặc nhận mã xác thực tại{' '}
                {[...new Set(offered.map(contactFor))]
                  .map((to) => formatPhone(to ?? ''))
                  .join(' hay ')}
                :
              </Text>
              <Inline gap={2}>
                {offered.map((type) => (
                  <Button
                    key={type}
                    variant="outline"
                    disabled={props.busy}
                    onPress={() => props.onAskForCode(type)}
                  >
                    {CHANNEL_NAMES[type]}
                  </Button>
                ))}
              </Inline>
            </Stack>
          )}
        </Form>
      )}
    </Dialog>
  );
}
