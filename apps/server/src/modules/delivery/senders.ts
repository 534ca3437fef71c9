import { OTP_TYPE } from '@chophien/domain';
import type { Context } from '../../platform/context';
import type { Senders } from '../../platform/providerSettings';
import type { Settings } from '../../platform/settings';

export type CodeType = (typeof OTP_TYPE)[keyof typeof OTP_TYPE];

const SENDER_OF_TYPE = {
  [OTP_TYPE.app]: 'zalo',
  [OTP_TYPE.sms]: 'esms',
  [OTP_TYPE.email]: 'smtp',
} as const;

/** In the demo, a simulator stands in for each provider that has no settings. */
export function senderOf<Name extends keyof Senders>(settings: Settings, name: Name) {
  const simulated = settings.mode === 'demo' ? settings.simulated : undefined;
  return settings.senders[name] ?? simulated?.[name];
}

export function canSend(settings: Settings, type: CodeType): boolean {
  return settings.mode === 'demo' || settings.senders[SENDER_OF_TYPE[type]] !== undefined;
}

/** How absolute links start, without a last slash. A request's Host header could be forged. */
export function siteUrl({ settings }: Pick<Context, 'settings'>): string {
  return settings.siteUrl ?? `http://localhost:${settings.port}`;
}
