import { type Choice, type Failure, FEEDBACK_LENGTH, type FeedbackDraft } from '@chophien/domain';
import { Send } from 'lucide-react';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Form } from '../../../primitives/Form/Form';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';

export interface FeedbackFormProps {
  /** What has been typed. The app keeps it, so that it outlasts a login. */
  draft: FeedbackDraft;
  /** The login page with a `returnUrl` for a guest; null for a user. */
  loginHref: string | null;
  /** Whether it is being sent. */
  busy: boolean;
  /** Why the last attempt failed. Its fields are `topic_id` and `body`. */
  failure: Failure | null;
  /** Called with the whole draft on every edit. */
  onChange: (draft: FeedbackDraft) => void;
  /** Called when a user sends it. */
  onSubmit: () => void;
}

export function FeedbackForm(props: FeedbackFormProps & { topics: readonly Choice[] }) {
  const { topics, draft, loginHref, busy, failure, onChange, onSubmit } = props;
  return (
    <Form failure={failure} onSubmit={() => loginHref === null && onSubmit()}>
      <RadioGroup
        label="Chủ đề"
        name="topic_id"
        variant="pills"
        choices={topics}
        value={draft.topic_id}
        onChange={(topic_id) => onChange({ ...draft, topic_id })}
      />
      <TextArea
        label="Nội dung"
        name="body"
        hint="Nếu là về một tin đăng, bạn hãy dán đường dẫn của tin. Đừng ghi mật khẩu hay mã xác thực."
        limit={FEEDBACK_LENGTH.max}
        value={draft.body}
        onChange={(body) => onChange({ ...draft, body })}
      />
      <Stack gap={2} align="start">
        {loginHref === null ? (
          <Button type="submit" icon={Send} busy={busy}>
            Gửi lời nhắn
          </Button>
        ) : (
          <ButtonLink href={loginHref}>Đăng nhập để gửi</ButtonLink>
        )}
        <Text size="small" tone="muted">
          {loginHref === null
            ? 'Chúng tôi trả lời qua số điện thoại hoặc e-mail của bạn.'
            : 'Những gì bạn đã viết sẽ được giữ nguyên.'}
        </Text>
      </Stack>
    </Form>
  );
}
