import { cleanLine } from '@chophien/domain';
import * as z from 'zod/mini';
import type { Context } from '../../platform/context';
import { type Mail, renderMail } from './renderMail';
import { senderOf } from './senders';
import { SendFailure } from './sendFailure';

const smtpError = z.object({
  code: z.string(),
  command: z.optional(z.string()),
  response: z.optional(z.string()),
  responseCode: z.optional(z.number()),
});

/** Relays hold these back until the recipient is named: no login, a policy, or a bad sender. */
const ABOUT_SENDER = /^530|^\d{3}[ -]5\.(?:7\.\d+|1\.[78])\b/;

/** Only a bad recipient is for good. Any other 5xx, such as a spent quota, waits for the mending. */
function failureOf(error: unknown): SendFailure {
  const {
    code = 'unknown',
    command,
    response = '',
    responseCode = 0,
  } = z.safeParse(smtpError, error).data ?? {};
  if (responseCode < 500) return new SendFailure('SMTP', responseCode || code, 'outage');

  const isAboutRecipient = command === 'RCPT TO' && !ABOUT_SENDER.test(response);
  return new SendFailure('SMTP', responseCode, isAboutRecipient ? 'refused' : 'setup');
}

/** A retry keeps its `id`, by which mail programs drop a copy that did arrive. */
export async function sendBySmtp({ settings }: Context, id: string, mail: Mail): Promise<void> {
  const smtp = senderOf(settings, 'smtp');
  if (!smtp) throw new SendFailure('SMTP', 'no settings', 'setup');
  if (!z.safeParse(z.email(), mail.to).success) {
    throw new SendFailure('SMTP', 'bad address', 'refused');
  }

  const message = {
    ...(await renderMail(settings.siteName, mail)),
    from: { name: cleanLine(settings.siteName), address: smtp.from },
    to: mail.to,
    messageId: `<${id}@${smtp.from.split('@')[1]}>`,
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(mail.settingsLink && { 'List-Unsubscribe': `<${mail.settingsLink}>` }),
    },
  };
  // Loaded by the first mail, so that it does not slow every start.
  const { createTransport } = await import('nodemailer');
  const timeout = settings.sendTimeoutMs;
  const transport = createTransport({
    ...smtp.server,
    dnsTimeout: timeout,
    connectionTimeout: timeout,
    greetingTimeout: timeout,
    socketTimeout: timeout,
  });

  try {
    await transport.sendMail(message);
  } catch (error) {
    throw failureOf(error);
  } finally {
    transport.close();
  }
}
