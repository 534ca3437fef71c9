import { sendEmailCode, useClient, verifyEmail } from '@chophien/api';
import { type Failure, invalidFields, OTP_TYPE, toFailure, validate } from '@chophien/domain';
import { ChangeEmailScreen } from '@chophien/ui';
import { useEffect, useState } from 'react';
import { useOtp, useOtpTypes } from '../account/useOtp';
import { usePageMeta } from '../shell/usePageMeta';
import { useAuthorization } from './useAuthorization';
import { useFinish } from './useFinish';
import { useFreshSelf } from './useSelf';

const IDLE = { busy: false, failure: null };

export function Component() {
  usePageMeta({ title: 'Đổi e-mail' });
  const client = useClient();
  const { self, showSelf } = useFreshSelf();
  const finish = useFinish();
  const { authorized, dialog } = useAuthorization();
  const [asking, setAsking] = useState<{ busy: boolean; failure: Failure | null }>(IDLE);

  const sendTo = (email: string) =>
    authorized('change_email', self.email ? 'Đổi e-mail' : 'Thêm e-mail', (proof) =>
      client.load(sendEmailCode, { email, proof }),
    );
  const { view, expect, send } = useOtp({
    purpose: 'change_email',
    scope: self.id,
    send: ({ phone: email }) => sendTo(email),
    async verify({ code }) {
      showSelf(await client.load(verifyEmail, { code }));
    },
  });

  // By the code here, or by the link anywhere.
  const sentTo = view.step === 'code' ? view.phone : null;
  const isConfirmed = sentTo !== null && sentTo === self.email;
  useEffect(() => {
    if (!isConfirmed) return;
    send({ type: 'changePhone' });
    finish('Đã xác nhận e-mail.');
  }, [isConfirmed, send, finish]);

  async function submitEmail(typed: string) {
    const checked = validate(sendEmailCode.input, { email: typed });
    if (!checked.ok) return setAsking({ busy: false, failure: invalidFields(checked.fields) });

    const { email } = checked.value;
    setAsking({ busy: true, failure: null });
    try {
      expect(await sendTo(email), { phone: email });
      setAsking(IDLE);
    } catch (error) {
      setAsking({ busy: false, failure: toFailure(error) });
    }
  }

  return (
    <>
      <ChangeEmailScreen
        {...view}
        {...(!sentTo && asking)}
        current={self.email}
        sentTo={sentTo}
        unavailable={useOtpTypes()?.includes(OTP_TYPE.email) === false}
        onSubmitEmail={(typed) => void submitEmail(typed)}
      />
      {dialog}
    </>
  );
}
