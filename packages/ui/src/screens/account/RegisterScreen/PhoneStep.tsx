import { type Failure, OTP_FAILURE_CODE } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Form } from '../../../primitives/Form/Form';
import { PhoneField } from '../../../primitives/PhoneField/PhoneField';

interface PhoneStepProps {
  phone: string;
  busy: boolean;
  failure: Failure | null;
  loginHref: string;
  onSubmitPhone: (phone: string) => void;
}

export function PhoneStep({ phone, busy, failure, loginHref, onSubmitPhone }: PhoneStepProps) {
  const [typed, setTyped] = useState(phone);

  return (
    <Form failure={failure} onSubmit={() => onSubmitPhone(typed)}>
      <PhoneField label="Số điện thoại" name="phone" value={typed} onChange={setTyped} />
      {failure?.code === OTP_FAILURE_CODE.phoneTaken && (
        <ButtonLink href={loginHref} variant="soft" fullWidth>
          Đăng nhập vào tài khoản đã có
        </ButtonLink>
      )}
      <Button type="submit" busy={busy} fullWidth>
        Nhận mã xác thực
      </Button>
    </Form>
  );
}
