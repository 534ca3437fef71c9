import { SECOND_MS } from '@chophien/domain';
import * as z from 'zod/mini';
import { type SettingReader, webUrl, wholeNumber } from './settingReader';

/** Keys travel in headers, whose errors would quote a malformed one. */
export const key = z.string().check(z.regex(/^[!-~]+$/, 'must have no spaces or accents'));
export const digits = z.string().check(z.regex(/^\d+$/, 'must be digits'));

const isLoopback = (host: string) => ['localhost', '127.0.0.1', '::1'].includes(host);

function parseSmtpUrl(text: string) {
  try {
    const { protocol, hostname, port, username, password, pathname, search } = new URL(text);
    if (!/^smtps?:$/.test(protocol) || !hostname || search || pathname.length > 1) return undefined;

    const host = hostname.replace(/^\[|\]$/g, '');
    const secure = protocol === 'smtps:';
    const auth = username
      ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) }
      : undefined;
    // A password never crosses a network in the clear.
    const requireTLS = auth !== undefined && !isLoopback(host);
    return { host, port: Number(port) || (secure ? 465 : 587), secure, requireTLS, auth };
  } catch {
    return undefined;
  }
}

const smtpUrl = z.pipe(
  z
    .string()
    .check(
      z.refine(
        parseSmtpUrl,
        'must look like smtp://user:password@host:587 or smtps://…, with the password percent-encoded',
      ),
    ),
  z.transform(parseSmtpUrl),
);

function readSmtp({ optional, together }: SettingReader) {
  together('SMTP_URL', 'MAIL_FROM');
  const server = optional('SMTP_URL', smtpUrl);
  const from = optional('MAIL_FROM', z.email('must be an e-mail address, without a name'));
  return server && from ? { server, from } : undefined;
}

function readEsms({ optional, together }: SettingReader) {
  together('ESMS_API_KEY', 'ESMS_SECRET_KEY', 'ESMS_BRANDNAME');
  const apiKey = optional('ESMS_API_KEY', key);
  const secretKey = optional('ESMS_SECRET_KEY', key);
  const brandname = optional('ESMS_BRANDNAME', z.string());
  const url = optional('ESMS_URL', webUrl) ?? 'https://rest.esms.vn';
  const sandbox = optional('ESMS_SANDBOX', z.stringbool('must be true or false')) ?? false;
  if (!apiKey || !secretKey || !brandname) return undefined;
  return { url, apiKey, secretKey, brandname, sandbox };
}

function readZalo({ optional, together }: SettingReader) {
  together('ZALO_APP_ID', 'ZALO_SECRET_KEY', 'ZALO_REFRESH_TOKEN', 'ZALO_TEMPLATE_ID');
  const appId = optional('ZALO_APP_ID', digits);
  const secretKey = optional('ZALO_SECRET_KEY', key);
  const firstRefreshToken = optional('ZALO_REFRESH_TOKEN', key);
  const templateId = optional('ZALO_TEMPLATE_ID', key);
  const url = optional('ZALO_URL', webUrl) ?? 'https://business.openapi.zalo.me';
  const oauthUrl = optional('ZALO_OAUTH_URL', webUrl) ?? 'https://oauth.zaloapp.com';
  if (!appId || !secretKey || !firstRefreshToken || !templateId) return undefined;
  return { url, oauthUrl, appId, secretKey, firstRefreshToken, templateId };
}

function readAssistant({ optional, together }: SettingReader) {
  together('AI_BASE_URL', 'AI_MODEL');
  const url = optional('AI_BASE_URL', webUrl);
  const model = optional('AI_MODEL', z.string());
  const apiKey = optional('AI_API_KEY', key);
  const dailyLimit = optional('AI_DAILY_LIMIT', wholeNumber(1_000_000)) ?? 1000;
  const timeoutMs = (optional('AI_TIMEOUT_SECONDS', wholeNumber(60, 1)) ?? 12) * SECOND_MS;
  return url && model ? { url, model, apiKey, dailyLimit, timeoutMs } : undefined;
}

/** Outside services. One without settings is undefined, and so off. */
export function readProviders(reader: SettingReader) {
  return {
    senders: { smtp: readSmtp(reader), esms: readEsms(reader), zalo: readZalo(reader) },
    sendTimeoutMs: (reader.optional('SEND_TIMEOUT_SECONDS', wholeNumber(60, 1)) ?? 8) * SECOND_MS,
    assistant: readAssistant(reader),
  };
}

type Providers = ReturnType<typeof readProviders>;

export type Senders = Providers['senders'];
export type ZaloSettings = NonNullable<Senders['zalo']>;
export type AssistantSettings = NonNullable<Providers['assistant']>;
