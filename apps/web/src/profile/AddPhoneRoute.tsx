import { addPhone, sendPhoneCode, useClient } from '@chophien/api';
import { formatPhone, OTP_TYPE } from '@chophien/domain';
import { AddPhoneScreen } from '@chophien/ui';
import { useOtp, useOtpTypes } from '../account/useOtp';
import { usePageMeta } from '../shell/usePageMeta';
import { useAuthorization } from './useAuthorization';
import { useFinish } from './useFinish';
import { useSelf } from './useSelf';

export function Component() {
  usePageMeta({ title: 'Thêm số điện thoại' });
  const client = useClient();
  const { self } = useSelf();
  const finish = useFinish();
  const { authorized, dialog } = useAuthorization();

  const { view } = useOtp({
    purpose: 'add_phone',
    scope: self.id,
    send: ({ phone, type }) =>
      authorized('add_phone', `Thêm số ${formatPhone(phone)}`, (proof) =>
        client.load(sendPhoneCode, {
          phone,
          type: type === OTP_TYPE.app ? type : OTP_TYPE.sms,
          proof,
        }),
      ),
    async verify({ phone, code }) {
      await client.load(addPhone, { phone, code });
      finish(`Đã thêm số ${formatPhone(phone)}.`);
    },
  });

  return (
    <>
      <AddPhoneScreen {...view} otpTypes={useOtpTypes()} />
      {dialog}
    </>
  );
}
