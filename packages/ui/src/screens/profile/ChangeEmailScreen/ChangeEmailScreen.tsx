import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { TextField } from '../../../primitives/TextField/TextField';
import { CodeStep, type CodeStepProps } from '../../account/steps/CodeStep';
import { CodeSentTo, Contact } from '../../account/steps/Contact';
import { FormPage } from '../FormPage/FormPage';

export interface ChangeEmailScreenProps extends CodeStepProps {
  /** The account's address now, if it has one. */
  current: string | null;
  /** The new address, once a code and a link have gone to it. */
  sentTo: string | null;
  /** The site cannot send e-mail. */
  unavailable?: boolean;
  /** Called with the address exactly as typed. */
  onSubmitEmail: (email: string) => void;
}

export function ChangeEmailScreen({ current, sentTo, ...props }: ChangeEmailScreenProps) {
  const [email, setEmail] = useState('');

  if (sentTo) {
    const lead = (
      <>
        <CodeSentTo contact={sentTo} /> Bạn cũng có thể mở liên kết trong e-mail đó.
      </>
    );
    return (
      <FormPage title="Nhập mã xác thực" lead={lead}>
        <CodeStep {...props} backLabel="Đổi địa chỉ" />
      </FormPage>
    );
  }

  const lead = current ? (
    <>
      Tài khoản vẫn dùng <Contact>{current}</Contact> cho tới khi bạn xác nhận địa chỉ mới.
    </>
  ) : (
    'E-mail dùng để nhận thông báo và bật xác thực hai bước. Người khác không thấy địa chỉ này.'
  );
  return (
    <FormPage title={current ? 'Đổi e-mail' : 'Thêm e-mail'} lead={lead}>
      {props.unavailable ? (
        <Alert tone="caution">Hiện chưa thể gửi e-mail. Bạn hãy liên hệ bộ phận hỗ trợ.</Alert>
      ) : (
        <Form failure={props.failure} onSubmit={() => props.onSubmitEmail(email)}>
          <TextField
            label="Địa chỉ e-mail mới"
            name="email"
            type="email"
            autoComplete="email"
            value={email}
            onChange={setEmail}
          />
          <Button type="submit" busy={props.busy} fullWidth>
            Nhận mã xác thực
          </Button>
        </Form>
      )}
    </FormPage>
  );
}
