import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Receive } from './arrival';

const TOKEN_SECONDS = 25 * 60 * 60;

const messageSchema = z.object({
  phone: z.optional(z.string()),
  template_id: z.optional(z.string()),
  template_data: z.optional(z.record(z.string(), z.string())),
  tracking_id: z.optional(z.string().check(z.maxLength(48))),
});

/** Zalo's ZNS and OAuth as documented. It shares no code with the adapter that it checks. */
export function simulateZalo(receive: Receive, now: () => number) {
  const account = {
    appId: '1000000000000000001',
    secretKey: randomUUID(),
    templateId: '200001',
    firstRefreshToken: String(randomUUID()),
  };
  const freshState = () => ({
    refreshToken: account.firstRefreshToken,
    refreshes: 0,
    /** When each access token expires. */
    accessTokens: new Map<string, number>(),
    /** The error that a number gets, such as -118 for one without Zalo. */
    errors: new Map<string, number>(),
  });
  const state = freshState();
  const app = new Hono();

  app.post('/v4/oa/access_token', async (c) => {
    const form = await c.req.parseBody();
    // The documentation gives no codes for these refusals.
    if (c.req.header('secret_key') !== account.secretKey || form.app_id !== account.appId) {
      return c.json({ error: -14004, error_name: 'Invalid app or secret key' });
    }
    if (form.grant_type !== 'refresh_token' || form.refresh_token !== state.refreshToken) {
      return c.json({ error: -14014, error_name: 'Invalid refresh token' });
    }

    const access_token = randomUUID();
    state.accessTokens.set(access_token, now() + TOKEN_SECONDS * 1000);
    state.refreshToken = randomUUID();
    state.refreshes += 1;
    const expires_in = String(TOKEN_SECONDS);
    return c.json({ access_token, refresh_token: state.refreshToken, expires_in });
  });

  app.post('/message/template', async (c) => {
    const refuse = (error: number, message: string) => c.json({ error, message });
    const expiry = state.accessTokens.get(c.req.header('access_token') ?? '') ?? 0;
    if (expiry <= now()) return refuse(-124, 'Access token invalid');

    const { data: message } = z.safeParse(messageSchema, await c.req.json().catch(() => null));
    if (!message) return refuse(-122, 'Body format invalid');

    const { phone = '', template_id, template_data } = message;
    if (!/^84[1-9]\d{8,9}$/.test(phone)) return refuse(-108, 'Phone number invalid');
    if (template_id !== account.templateId) return refuse(-109, 'Template ID invalid');
    if (!template_data) return refuse(-111, 'Template data empty');
    if (!template_data.otp) return refuse(-112, 'Template data is missing a parameter');

    const recipient = `0${phone.slice(2)}`;
    const error = state.errors.get(recipient);
    if (error) return refuse(error, 'The message was not sent');

    await receive({
      channel: 'app',
      recipient,
      text: `${template_data.otp} là mã xác thực của bạn.`,
    });
    const quota = { dailyQuota: '500', remainingQuota: '499' };
    const data = { msg_id: randomUUID(), sent_time: String(now()), quota };
    return c.json({ error: 0, message: 'Success', data });
  });

  return { app, account, state, reset: () => Object.assign(state, freshState()) };
}
