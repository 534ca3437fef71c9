import { formatPhone, OTP, OTP_TYPE } from '@chophien/domain';
import { Text } from '../../../primitives/Text/Text';

export const CHANNEL_NAMES = {
  [OTP_TYPE.app]: 'Zalo',
  [OTP_TYPE.sms]: 'SMS',
  [OTP_TYPE.email]: 'E-mail',
};

/** A phone, an e-mail address or a hint at one, inside a sentence. */
export function Contact({ children }: { children: string }) {
  return (
    <Text as="span" tone="plain" weight="strong">
      {formatPhone(children).replaceAll(' ', '\u00A0')}
    </Text>
  );
}

export function CodeSentTo({ contact }: { contact: string }) {
  return (
    <>
      Mã gồm {OTP.digits} chữ số đã được gửi tới {contact.includes('@') ? 'địa chỉ' : 'số'}{' '}
      <Contact>{contact}</Contact>.
    </>
  );
}
