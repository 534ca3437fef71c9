import { CHAT_MESSAGE_MAX_LENGTH, cleanParagraphs } from '@chophien/domain';
import { SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, useId, useLayoutEffect, useRef } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Chip } from '../../../primitives/Chip/Chip';
import { box, input } from '../../../primitives/Field/control.css';
import { lengthLimit } from '../../../primitives/Field/lengthLimit';
import { isComposing } from '../../../primitives/Form/isComposing';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './ThreadPane.css';

interface ComposerProps {
  value: string;
  quickReplies: readonly string[];
  onChange: (text: string) => void;
  onSend: (text: string) => boolean;
}

/** A touch keyboard has no Shift+Enter, so there Enter makes a new line. */
function isSendKey(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return false;
  return !matchMedia('(pointer: coarse)').matches;
}

export function Composer({ value, quickReplies, onChange, onSend }: ComposerProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const problemId = useId();
  const text = cleanParagraphs(value);
  const { problem } = lengthLimit('Tin nhắn', text, CHAT_MESSAGE_MAX_LENGTH);

  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.style.height = '';
    if (value) field.current.style.height = `${field.current.scrollHeight}px`;
  }, [value]);

  function send() {
    if (text && !problem && onSend(text)) onChange('');
    field.current?.focus();
  }

  function sendQuickReply(reply: string) {
    onSend(reply);
    // Its button is about to go. On a touch screen, focus would raise the keyboard.
    if (!matchMedia('(pointer: coarse)').matches) field.current?.focus();
  }

  return (
    <>
      {value === '' && quickReplies.length > 0 && (
        <ul className={styles.replies} aria-label="Trả lời nhanh">
          {quickReplies.map((reply) => (
            <li key={reply}>
              <Chip onPress={() => sendQuickReply(reply)}>{reply}</Chip>
            </li>
          ))}
        </ul>
      )}
      {problem && (
        <div role="alert">
          <Text id={problemId} size="small" tone="critical">
            {problem}
          </Text>
        </div>
      )}
      <div className={styles.composer} data-field-invalid={problem && ''}>
        <div className={box}>
          <textarea
            ref={field}
            className={`${input} ${styles.field}`}
            rows={1}
            placeholder="Nhập tin nhắn"
            aria-label="Nội dung tin nhắn"
            aria-invalid={problem ? true : undefined}
            aria-describedby={problem && problemId}
            value={value}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={(event) => {
              if (!isSendKey(event)) return;
              event.preventDefault();
              send();
            }}
          />
        </div>
        <Button icon={SendHorizontal} iconOnly onPress={send}>
          Gửi tin nhắn
        </Button>
      </div>
    </>
  );
}
