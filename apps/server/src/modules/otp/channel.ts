import type { Context } from '../../platform/context';
import { outboxMessages } from './tables';

export type ChannelName = (typeof outboxMessages.$inferSelect)['channel'];

/** A way to reach a phone or an e-mail address. */
export interface Channel {
  send(message: { recipient: string; text: string; code: string }): Promise<void>;
}

function outboxChannel({ db, now }: Context, channel: ChannelName): Channel {
  return {
    async send(message) {
      await db()
        .insert(outboxMessages)
        .values({ ...message, channel, sent_at: new Date(now()) });
    },
  };
}

/** The demo writes to its outbox. Production has no provider yet, so its channels are off. */
export function findChannel(context: Context, name: ChannelName): Channel | undefined {
  return context.settings.mode === 'demo' ? outboxChannel(context, name) : undefined;
}
