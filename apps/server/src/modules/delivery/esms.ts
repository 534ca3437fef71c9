import * as z from 'zod/mini';
import type { Context } from '../../platform/context';
import { postForJson } from '../../platform/postForJson';
import { senderOf } from './senders';
import { SendFailure } from './sendFailure';

const SEND_PATH = '/MainService.svc/json/SendMultipleMessage_V4_post_json/';
const CUSTOMER_CARE = '2';

const RESULT = { accepted: '100', repeated: '124', blockedNumber: '99', badNumber: '108' };

export interface Sms {
  /** eSMS drops a repeat of this for a day, so a retry cannot arrive twice. */
  id: string;
  phone: string;
  text: string;
}

export async function sendSms({ settings }: Context, { id, phone, text }: Sms): Promise<void> {
  const esms = senderOf(settings, 'esms');
  if (!esms) throw new SendFailure('eSMS', 'no settings', 'setup');

  const result = await postForJson({
    url: esms.url + SEND_PATH,
    timeoutMs: settings.sendTimeoutMs,
    body: {
      ApiKey: esms.apiKey,
      SecretKey: esms.secretKey,
      Brandname: esms.brandname,
      SmsType: CUSTOMER_CARE,
      Phone: phone,
      Content: text,
      IsUnicode: '1',
      Sandbox: esms.sandbox ? '1' : '0',
      RequestId: id,
    },
    answer: z.object({ CodeResult: z.string().check(z.regex(/^\d{1,4}$/)) }),
  });
  if ('problem' in result) throw new SendFailure('eSMS', result.problem, 'outage');

  const code = result.answer.CodeResult;
  if (code === RESULT.accepted || code === RESULT.repeated) return;
  const isNumberBad = code === RESULT.blockedNumber || code === RESULT.badNumber;
  throw new SendFailure('eSMS', code, isNumberBad ? 'refused' : 'setup');
}
