import { OTP_TYPE } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { canSend, sendCode } from '../delivery';

export type ChannelName = keyof typeof OTP_TYPE;

/** A way to reach a phone or an e-mail address, unless its provider is off. */
export function findChannel(context: Context, name: ChannelName) {
  const type = OTP_TYPE[name];
  if (!canSend(context.settings, type)) return undefined;
  return {
    send: ({ recipient, code }: { recipient: string; text: string; code: string }) =>
      sendCode(context, { type, to: recipient, code }),
  };
}
