import { Banks } from 'vietnam-qr-pay';
import * as z from 'zod/mini';
import { digits, key } from './providerSettings';
import { type SettingReader, webUrl } from './settingReader';

const ACCOUNTS_FORM =
  'must be a JSON list such as [{"bin":"970422","account_number":"…","account_name":"…"}]';

const json = z.transform((text: string, { issues }): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    issues.push({ code: 'custom', message: ACCOUNTS_FORM, input: text });
    return z.NEVER;
  }
});

function isPrivateLine(text: string): boolean {
  return /^https:|^http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?(?:\/|$)/.test(text);
}

/** Some answers that credit money are unsigned, so they may not cross a network in the clear. */
const gatewayUrl = webUrl.check(z.refine(isPrivateLine, 'must be an https address'));

const matching = (pattern: RegExp, message: string) =>
  z.string(message).check(z.trim(), z.regex(pattern, message));

const bankAccount = z.strictObject(
  {
    bin: z
      .string('needs each bin as text')
      .check(z.refine((bin) => Banks.some((bank) => bank.bin === bin), 'has an unknown bin')),
    account_number: matching(/^[0-9A-Za-z]{1,19}$/, 'needs up to 19 characters as account_number'),
    account_name: matching(/\S/, 'needs text as each account_name'),
    /** Some banks report a transfer only if its note starts with a word, such as SEVQR. */
    memo_prefix: z.optional(matching(/^[0-9A-Z]{1,9}$/, 'needs up to 9 capitals as memo_prefix')),
  },
  ACCOUNTS_FORM,
);

const bankAccounts = z.pipe(z.pipe(z.string(), json), z.array(bankAccount, ACCOUNTS_FORM));

function readMomo({ optional, together }: SettingReader) {
  together('MOMO_PARTNER_CODE', 'MOMO_ACCESS_KEY', 'MOMO_SECRET_KEY');
  const partnerCode = optional('MOMO_PARTNER_CODE', key);
  const accessKey = optional('MOMO_ACCESS_KEY', key);
  const secretKey = optional('MOMO_SECRET_KEY', key);
  const url = optional('MOMO_URL', gatewayUrl) ?? 'https://payment.momo.vn';
  if (!partnerCode || !accessKey || !secretKey) return undefined;
  return { url, partnerCode, accessKey, secretKey };
}

function readZalopay({ optional, together }: SettingReader) {
  together('ZALOPAY_APP_ID', 'ZALOPAY_KEY1', 'ZALOPAY_KEY2');
  const appId = optional('ZALOPAY_APP_ID', digits);
  const key1 = optional('ZALOPAY_KEY1', key);
  const key2 = optional('ZALOPAY_KEY2', key);
  const url = optional('ZALOPAY_URL', gatewayUrl) ?? 'https://openapi.zalopay.vn';
  return appId && key1 && key2 ? { url, appId: Number(appId), key1, key2 } : undefined;
}

/** VNPAY gives its addresses with the contract, so they have no default. */
function readVnpay({ optional, together }: SettingReader) {
  together('VNPAY_TMN_CODE', 'VNPAY_HASH_SECRET', 'VNPAY_PAY_URL', 'VNPAY_QUERY_URL');
  const tmnCode = optional('VNPAY_TMN_CODE', key);
  const hashSecret = optional('VNPAY_HASH_SECRET', key);
  const payUrl = optional('VNPAY_PAY_URL', gatewayUrl);
  const queryUrl = optional('VNPAY_QUERY_URL', gatewayUrl);
  if (!tmnCode || !hashSecret || !payUrl || !queryUrl) return undefined;
  return { payUrl, queryUrl, tmnCode, hashSecret };
}

function readPayos({ optional, together }: SettingReader) {
  together('PAYOS_CLIENT_ID', 'PAYOS_API_KEY', 'PAYOS_CHECKSUM_KEY');
  const clientId = optional('PAYOS_CLIENT_ID', key);
  const apiKey = optional('PAYOS_API_KEY', key);
  const checksumKey = optional('PAYOS_CHECKSUM_KEY', key);
  const url = optional('PAYOS_URL', gatewayUrl) ?? 'https://api-merchant.payos.vn';
  return clientId && apiKey && checksumKey ? { url, clientId, apiKey, checksumKey } : undefined;
}

function readVietqr({ optional, problems }: SettingReader) {
  const accounts = optional('BANK_ACCOUNTS', bankAccounts);
  const sepaySecret = optional('SEPAY_WEBHOOK_SECRET', key);
  if (accounts?.length) return { accounts, sepaySecret };
  if (sepaySecret) problems.push('BANK_ACCOUNTS is required with SEPAY_WEBHOOK_SECRET.');
  return undefined;
}

/** A way to pay without settings is undefined, and so off. */
export function readPayments(reader: SettingReader) {
  return {
    momo: readMomo(reader),
    zalopay: readZalopay(reader),
    vnpay: readVnpay(reader),
    payos: readPayos(reader),
    vietqr: readVietqr(reader),
  };
}

type Payments = ReturnType<typeof readPayments>;

export type PaymentSettings = { [Name in keyof Payments]: NonNullable<Payments[Name]> };
