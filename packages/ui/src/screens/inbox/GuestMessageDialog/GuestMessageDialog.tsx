import {
  CHAT_MESSAGE_MAX_LENGTH,
  type Failure,
  type GuestMessage,
  type ListingSummary,
  quickRepliesFor,
} from '@chophien/domain';
import { useId, useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';

export interface GuestMessageDialogProps {
  /** What the message is about. Its category suggests the first words. */
  listing: ListingSummary;
  /** The login page, with a `returnUrl`. */
  loginHref: string;
  /** Whether the message is on its way. */
  busy: boolean;
  /** Why the last attempt failed. Its fields are `name`, `contact` and `text`. */
  failure: Failure | null;
  /** Whether the message has arrived. */
  sent: boolean;
  /** Called with the text exactly as typed. */
  onSubmit: (message: GuestMessage) => void;
  /** Called when the guest leaves, in any way. */
  onClose: () => void;
}

const TITLE = 'Nhắn tin cho người đăng';

export function GuestMessageDialog(props: GuestMessageDialogProps) {
  const { listing, loginHref, busy, failure, sent, onSubmit, onClose } = props;
  const formId = useId();
  const [name, setName] = useState('');
  const [contact, setContact] = useState('');
  const [text, setText] = useState(quickRepliesFor(listing, 'buyer')[0] ?? '');

  if (sent) {
    return (
      <Dialog title={TITLE} onClose={onClose} actions={<Button onPress={onClose}>Xong</Button>}>
        <Alert tone="positive">
          Đã gửi tin nhắn. Người đăng có thể liên hệ lại theo thông tin bạn để lại.
        </Alert>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={TITLE}
      onClose={onClose}
      actions={
        <Button type="submit" form={formId} busy={busy}>
          Gửi tin nhắn
        </Button>
      }
    >
      <Form id={formId} failure={failure} onSubmit={() => onSubmit({ name, contact, text })}>
        <Text tone="muted">
          <Link href={loginHref}>Đăng nhập</Link> để trò chuyện ngay tại đây, hoặc để lại lời nhắn.
        </Text>
        <TextField
          label="Họ và tên"
          name="name"
          autoComplete="name"
          value={name}
          onChange={setName}
        />
        <TextField
          label="Số điện thoại hoặc e-mail"
          name="contact"
          hint="Người đăng sẽ thấy thông tin này để liên hệ lại."
          autoComplete="tel"
          value={contact}
          onChange={setContact}
        />
        <TextArea
          label="Tin nhắn"
          name="text"
          limit={CHAT_MESSAGE_MAX_LENGTH}
          value={text}
          onChange={setText}
        />
      </Form>
    </Dialog>
  );
}
