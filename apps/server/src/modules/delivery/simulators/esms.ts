import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Receive } from './arrival';

const ERRORS = {
  99: 'Phone is blocked',
  101: 'Authorize failed',
  103: 'Balance not enough to send',
  104: 'Brand name code is not exist',
  108: 'Phone number is invalid',
  118: 'SmsType is invalid',
  124: 'Request exists',
  146: 'Content does not match the template',
  300: 'SmsType is missing',
};

const fields = z.record(z.string(), z.string());

/** eSMS as its documentation describes it. It shares no code with the adapter that it checks. */
export function simulateEsms(receive: Receive) {
  const account = { apiKey: randomUUID(), secretKey: randomUUID(), brandname: 'ChoPhien' };
  const freshState = () => ({ balance: Number.POSITIVE_INFINITY, blocked: new Set<string>() });
  const state = freshState();
  const requestIds = new Set<string>();

  function errorOf(sms: Partial<Record<string, string>>): keyof typeof ERRORS | undefined {
    const { Phone = '', Content = '', RequestId = '' } = sms;
    if (sms.ApiKey !== account.apiKey || sms.SecretKey !== account.secretKey) return 101;
    if (!sms.SmsType) return 300;
    if (sms.SmsType !== '2') return 118;
    if (sms.Brandname !== account.brandname) return 104;
    if (!/^0[1-9]\d{8,9}$/.test(Phone)) return 108;
    if (state.blocked.has(Phone)) return 99;
    if (!Content || (sms.IsUnicode !== '1' && /[^ -~]/.test(Content))) return 146;
    if (requestIds.has(RequestId)) return 124;
    return state.balance < 1 ? 103 : undefined;
  }

  const app = new Hono().post(
    '/MainService.svc/json/SendMultipleMessage_V4_post_json/',
    async (c) => {
      const { data: sms } = z.safeParse(fields, await c.req.json().catch(() => null));
      const isJson = c.req.header('Content-Type')?.startsWith('application/json');
      if (!sms || !isJson || (sms.RequestId?.length ?? 0) > 50) return c.text('Bad Request', 400);

      const error = errorOf(sms);
      if (error) return c.json({ CodeResult: String(error), ErrorMessage: ERRORS[error] });

      if (sms.RequestId) requestIds.add(sms.RequestId);
      if (sms.Sandbox !== '1') {
        state.balance -= 1;
        await receive({ channel: 'sms', recipient: sms.Phone ?? '', text: sms.Content ?? '' });
      }
      return c.json({ CodeResult: '100', SMSID: randomUUID() });
    },
  );

  return { app, account, state, reset: () => Object.assign(state, freshState()) };
}
