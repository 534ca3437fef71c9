import { type Failure, OTP_TYPE, type OtpType } from '@chophien/domain';
import { type ReactNode, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { PhoneField } from '../../../primitives/PhoneField/PhoneField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { CHANNEL_NAMES } from './Contact';

export interface PhoneStepProps {
  /** The number that the code went to; empty before that. */
  phone: string;
  /** Whether a request is under way. */
  busy: boolean;
  /** Why the last one failed. */
  failure: Failure | null;
  /** The ways in which the site can send a code. SMS unless given. */
  otpTypes?: readonly OtpType[];
  /** Called with the number exactly as typed, and the chosen way. */
  onSubmitPhone: (phone: string, type: OtpType) => void;
}

interface Extras {
  /** The way out of a refusal, such as a link to log in. */
  remedy?: ReactNode;
  /** Another thing to do with the typed number. */
  otherAction?: (typed: string) => ReactNode;
}

const PHONE_TYPES = [OTP_TYPE.sms, OTP_TYPE.app];

export function PhoneStep({ otpTypes = [OTP_TYPE.sms], ...props }: PhoneStepProps & Extras) {
  const [typed, setTyped] = useState(props.phone);
  const [chosen, setChosen] = useState<OtpType | null>(null);
  const offered = PHONE_TYPES.filter((each) => otpTypes.includes(each));
  const type = offered.find((each) => each === chosen) ?? offered[0];

  if (!type) {
    return (
      <Alert tone="caution">
        Hiện chưa thể gửi mã xác thực tới điện thoại. Bạn hãy liên hệ bộ phận hỗ trợ.
      </Alert>
    );
  }
  return (
    <Form failure={props.failure} onSubmit={() => props.onSubmitPhone(typed, type)}>
      <PhoneField label="Số điện thoại" name="phone" value={typed} onChange={setTyped} />
      {props.remedy}
      {offered.length > 1 && (
        <RadioGroup
          label="Nhận mã qua"
          variant="pills"
          choices={offered.map((id) => ({ id, name: CHANNEL_NAMES[id] }))}
          value={type}
          onChange={setChosen}
        />
      )}
      <Button type="submit" busy={props.busy} fullWidth>
        Nhận mã xác thực
      </Button>
      {props.otherAction?.(typed)}
    </Form>
  );
}
