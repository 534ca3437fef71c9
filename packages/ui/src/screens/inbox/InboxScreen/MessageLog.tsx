import { type ChatMessage, messagesByDay, type Thread } from '@chophien/domain';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import type { OpenThread } from './inboxProps';
import { MessageBubble, UnsentBubble, WARNING_TITLE } from './MessageBubble';
import * as styles from './MessageLog.css';

type MessageLogProps = Omit<OpenThread, 'thread'> & { thread: Thread; offline: boolean };

/** Reads out what arrives while the thread is open, and neither older pages nor one's own words. */
function Arrivals({ messages, conversation }: Thread) {
  const [lastAtOpening] = useState(messages.at(-1)?.number ?? 0);
  const arrived = messages.filter(({ mine, number }) => !mine && number > lastAtOpening);

  return (
    <VisuallyHidden as="div">
      <div role="log" aria-label="Tin nhắn mới">
        {arrived.map(({ number, text, warnings }) => (
          <p key={number}>
            {`${warnings.length > 0 ? `${WARNING_TITLE} ` : ''}${conversation.partner.name} nhắn: ${text ?? ''}`}
          </p>
        ))}
      </div>
    </VisuallyHidden>
  );
}

export function MessageLog({ thread, unsent, offline, ...props }: MessageLogProps) {
  const { conversation, messages, has_older } = thread;
  const { partner, seen_up_to } = conversation;
  const log = useRef<HTMLElement>(null);
  const days = messagesByDay(messages, useNow());

  const lastWritten = unsent.at(-1)?.client_id;
  useEffect(() => {
    if (lastWritten) log.current?.scrollTo({ top: 0 });
  }, [lastWritten]);

  const own = messages.filter(({ mine }) => mine);
  const lastSeen = own.filter(({ number }) => number <= seen_up_to).at(-1);
  function receiptOf(message: ChatMessage) {
    if (message === lastSeen) return 'seen';
    return message === own.at(-1) ? 'sent' : undefined;
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it. */}
      <section ref={log} className={styles.log} aria-label="Các tin nhắn" tabIndex={0}>
        <div>
          {has_older && (
            <Inline gap={0} justify="center">
              <Button variant="plain" busy={props.loadingOlder} onPress={props.onLoadOlder}>
                Xem tin nhắn cũ hơn
              </Button>
            </Inline>
          )}
          {messages.length + unsent.length === 0 && (
            <p className={styles.note}>Chưa có tin nhắn nào. Hãy bắt đầu bằng một lời chào.</p>
          )}
          {days.map((day) => (
            <div key={day.label}>
              <h3 className={styles.note}>{day.label}</h3>
              <ol>
                {day.messages.map((message) => (
                  <MessageBubble
                    key={message.number}
                    message={message}
                    partnerName={partner.name}
                    receipt={receiptOf(message)}
                  />
                ))}
              </ol>
            </div>
          ))}
          {unsent.length > 0 && (
            <ol aria-label="Tin nhắn chưa gửi">
              {unsent.map((message) => (
                <UnsentBubble
                  key={message.client_id}
                  {...{ message, offline }}
                  onResend={props.onResend}
                  onDiscard={props.onDiscard}
                />
              ))}
            </ol>
          )}
        </div>
      </section>
      <Arrivals {...thread} />
    </>
  );
}
