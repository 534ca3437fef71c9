import { expect, test } from 'vitest';
import { simulateEsms } from './esms';
import { simulateZalo } from './zalo';

const ignore = async () => {};

const postJson = (app, path, body, headers = {}) =>
  app.request(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

test.each([
  [{}, '100'],
  [{ SmsType: undefined }, '300'],
  [{ SmsType: '8' }, '118'],
  [{ Phone: '12345' }, '108'],
  [{ IsUnicode: '0' }, '146'],
])('eSMS answers %j with %s', async (change, CodeResult) => {
  const { app, account } = simulateEsms(ignore);
  const response = await postJson(app, '/MainService.svc/json/SendMultipleMessage_V4_post_json/', {
    ApiKey: account.apiKey,
    SecretKey: account.secretKey,
    Brandname: account.brandname,
    SmsType: '2',
    Phone: '0912345678',
    Content: 'Xin chào',
    IsUnicode: '1',
    ...change,
  });
  expect(await response.json()).toMatchObject({ CodeResult });
});

test('Zalo takes a refresh token once, and checks each field of a message', async () => {
  const { app, account } = simulateZalo(ignore, () => 0);
  async function refresh() {
    const response = await app.request('/v4/oa/access_token', {
      method: 'POST',
      headers: { secret_key: account.secretKey },
      body: new URLSearchParams({
        app_id: account.appId,
        refresh_token: account.firstRefreshToken,
        grant_type: 'refresh_token',
      }),
    });
    return response.json();
  }
  const { access_token } = await refresh();
  expect(await refresh()).not.toHaveProperty('access_token');

  const good = {
    phone: '84912345678',
    template_id: account.templateId,
    template_data: { otp: '1' },
  };
  for (const [change, error, headers = { access_token }] of [
    [{}, 0],
    [{}, -124, { Authorization: `Bearer ${access_token}` }],
    [{ phone: '0912345678' }, -108],
    [{ template_id: '1' }, -109],
    [{ template_data: { code: '1' } }, -112],
    [{ template_data: '{}' }, -122],
  ]) {
    const response = await postJson(app, '/message/template', { ...good, ...change }, headers);
    expect([response.status, (await response.json()).error]).toEqual([200, error]);
  }
});
