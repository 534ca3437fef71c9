import type { Context } from '../../platform/context';
import { defineJob, enqueue } from '../../platform/jobs';
import { seal, unseal } from '../../platform/seal';
import { sendSms } from './esms';
import type { Mail } from './renderMail';
import { senderOf } from './senders';
import { isRefusal, levelOf } from './sendFailure';
import { sendBySmtp } from './smtp';
import { sendZaloCode } from './zalo';

export type Content =
  | { channel: 'email'; mail: Mail }
  | { channel: 'sms'; phone: string; text: string }
  | { channel: 'app'; phone: string; text: string; code: string };

type Message = Content & {
  id: string;
  /** After this time the message is of no use, and is dropped. */
  expiresAt?: number;
};

/** Hands a message to its provider, or throws. What Zalo cannot bring goes by SMS. */
export async function deliver(context: Context, message: Message): Promise<void> {
  if (message.channel === 'email') return sendBySmtp(context, message.id, message.mail);

  const zalo = senderOf(context.settings, 'zalo');
  if (message.channel === 'app' && zalo) {
    try {
      return await sendZaloCode(context, zalo, message);
    } catch (error) {
      if (isRefusal(error) || !senderOf(context.settings, 'esms')) throw error;
      context.log[levelOf(error)]({ error }, 'A code goes by SMS instead of Zalo');
    }
  }
  return sendSms(context, message);
}

export const deliverJob = defineJob<{ sealed: string }>({
  name: 'deliver',
  async run(context, { sealed }) {
    const message: Message = JSON.parse(unseal(context.settings, sealed));
    if (message.expiresAt !== undefined && message.expiresAt <= context.now()) {
      return context.log.warn('A code expired before it could be sent');
    }

    try {
      await deliver(context, message);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      context.log.warn({ error }, 'A message was refused for good');
    }
  },
});

/** Sealed, so that no code, link or address rests readable in the queue. */
export function deliverLater(context: Context, message: Message): Promise<void> {
  return enqueue(context, deliverJob, { sealed: seal(context.settings, JSON.stringify(message)) });
}
