import * as z from 'zod/mini';
import type { Context } from '../../platform/context';
import { postForJson } from '../../platform/postForJson';
import type { ZaloSettings } from '../../platform/providerSettings';
import { SendFailure } from './sendFailure';
import { accessToken } from './zaloTokens';

const ACCEPTED = 0;
const BAD_TOKEN = -124;
const BAD_NUMBER = -108;

/** No account, an old app, a user who declines, night hours, or no stated reason. */
const UNREACHABLE = [-100, -110, -114, -118, -119, -133, -139, -141];

interface ZaloCode {
  id: string;
  phone: string;
  code: string;
}

async function post({ settings }: Context, zalo: ZaloSettings, token: string, message: ZaloCode) {
  const result = await postForJson({
    url: `${zalo.url}/message/template`,
    timeoutMs: settings.sendTimeoutMs,
    headers: { access_token: token },
    body: {
      phone: message.phone.replace(/^0/, '84'),
      template_id: zalo.templateId,
      template_data: { otp: message.code },
      tracking_id: message.id,
    },
    // Zalo's errors come with HTTP 200.
    answer: z.object({ error: z.number() }),
  });
  if ('problem' in result) throw new SendFailure('Zalo', result.problem, 'outage');
  return result.answer.error;
}

export async function sendZaloCode(context: Context, zalo: ZaloSettings, message: ZaloCode) {
  const token = await accessToken(context, zalo);
  let error = await post(context, zalo, token, message);
  if (error === BAD_TOKEN) {
    error = await post(context, zalo, await accessToken(context, zalo, token), message);
  }

  if (error === ACCEPTED) return;
  if (error === BAD_NUMBER) throw new SendFailure('Zalo', error, 'refused');
  throw new SendFailure('Zalo', error, UNREACHABLE.includes(error) ? 'unreachable' : 'setup');
}
