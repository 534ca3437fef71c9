import { formatPhone, OTP_TYPE, type OtpType, PATH, type Self } from '@chophien/domain';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { CHANNEL_NAMES } from '../../account/steps/Contact';

interface SecondFactorDialogProps {
  self: Self;
  current: OtpType | null;
  otpTypes: readonly OtpType[];
  onChoose: (type: OtpType) => void;
  onClose: () => void;
}

const TITLE = 'Xác thực hai bước';
const ORDER = [OTP_TYPE.sms, OTP_TYPE.app, OTP_TYPE.email];

export function SecondFactorDialog({ self, current, otpTypes, ...props }: SecondFactorDialogProps) {
  const offered = ORDER.filter((type) => otpTypes.includes(type));
  const [chosen, setChosen] = useState<OtpType>(current ?? offered[0] ?? OTP_TYPE.email);

  if (!offered.includes(OTP_TYPE.email)) {
    return (
      <Dialog title={TITLE} onClose={props.onClose}>
        <Alert tone="caution">Tính năng này cần e-mail, mà hiện chưa thể gửi e-mail.</Alert>
      </Dialog>
    );
  }
  if (!self.email) {
    return (
      <Dialog
        title={TITLE}
        onClose={props.onClose}
        actions={<ButtonLink href={PATH.changeEmail}>Thêm e-mail</ButtonLink>}
      >
        <Text>Bạn cần thêm e-mail trước, để vẫn vào được tài khoản khi quên mật khẩu.</Text>
      </Dialog>
    );
  }

  const contactFor = (type: OtpType) =>
    type === OTP_TYPE.email ? self.email : formatPhone(self.phone);
  return (
    <Dialog
      title={TITLE}
      onClose={props.onClose}
      actions={
        <>
          <Button variant="outline" onPress={props.onClose}>
            Hủy
          </Button>
          <Button onPress={() => props.onChoose(chosen)}>{current ? 'Lưu' : 'Bật xác thực'}</Button>
        </>
      }
    >
      <Stack gap={3}>
        <RadioGroup
          label="Sau mật khẩu, nhận mã qua"
          choices={offered.map((id) => ({
            id,
            name: `${CHANNEL_NAMES[id]} tới ${contactFor(id)}`,
          }))}
          value={chosen}
          onChange={setChosen}
        />
        <Text size="compact" tone="muted">
          Khi bạn đăng nhập bằng mã hoặc lấy lại mật khẩu, mã thứ hai luôn được gửi qua e-mail.
          {!current && ' Các thiết bị khác sẽ phải đăng nhập lại.'}
        </Text>
      </Stack>
    </Dialog>
  );
}
