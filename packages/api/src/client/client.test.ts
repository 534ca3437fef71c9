import { describe, expect, test, vi } from 'vitest';
import { calls } from '../contract';
import { createClient } from './client';
import { createResponseCache } from './responseCache';
import { CallRejectedError } from './result';

function answering(status, body, settings) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const fetch = vi.fn(async () => new Response(text, { status }));
  return { fetch, client: createClient({ fetch, getToken: () => 'stored', ...settings }) };
}

const GENERAL = 'Có lỗi xảy ra trong quá trình xử lý, bạn hãy thử lại sau!';
const body = { code: 'own_code', message: 'Lý do.', fields: { title: 'Thiếu.' } };
const carried = { code: 'own_code', detail: 'Lý do.', fields: body.fields };

describe('results', () => {
  test.each([
    ['{"a":1}', { a: 1 }],
    ['', {}],
  ])('the body "%s" is a success', async (text, response) => {
    const result = await answering(200, text).client.call(calls.getHome, {});
    expect(result).toEqual({ success: true, response, error: null });
  });

  test.each([
    [400, body, { ...carried, message: 'Dữ liệu yêu cầu không hợp lệ!' }],
    [401, body, { code: 'unauthorized', message: 'Bạn cần đăng nhập!' }],
    [403, body, { ...carried, message: 'Bạn không thể thực hiện thao tác này!' }],
    [404, body, { ...carried, message: 'Không tìm thấy dữ liệu!' }],
    [500, body, { ...carried, message: 'Không tìm thấy dữ liệu!' }],
    [502, '<html>', { code: 'server_error', message: 'Không tìm thấy dữ liệu!' }],
    [200, '<html>', { code: 'server_error', message: GENERAL }],
  ])('%i with %j is an error', async (status, text, error) => {
    const result = await answering(status, text).client.call(calls.getHome, {});
    expect(result).toEqual({ success: false, response: null, error: { status, ...error } });
  });

  test.each([409, 413, 429])('%i rejects the call, and load names the cause', async (status) => {
    const { client } = answering(status, body);
    await expect(client.call(calls.getHome, {})).rejects.toBeInstanceOf(CallRejectedError);
    await expect(client.load(calls.getHome, {})).rejects.toMatchObject({ failure: body });
  });

  test('a dropped connection is the general error, which load puts in plain words', async () => {
    const client = createClient({ fetch: () => Promise.reject(new TypeError('Failed to fetch')) });
    expect((await client.call(calls.getHome, {})).error).toMatchObject({
      status: 0,
      message: GENERAL,
    });
    await expect(client.load(calls.getHome, {})).rejects.toThrow(/Mất kết nối/);
  });

  test('load never tells a person that a 5xx means not found', async () => {
    await expect(answering(503, '').client.load(calls.getHome, {})).rejects.toThrow(GENERAL);
  });
});

describe('requests', () => {
  test.each([
    ['getSelf', undefined, 'Bearer stored'],
    ['getSelf', 'given', 'Bearer given'],
    ['getHome', undefined, undefined],
    ['getPostingStart', 'given', 'Bearer given'],
  ])('%s with the token %s sends %s', async (name, token, header) => {
    const { client, fetch } = answering(200, {});
    await client.call(calls[name], {}, { token });
    expect(fetch.mock.calls[0][1].headers.Authorization).toBe(header);
  });

  test.each([
    ['getSiteConfig', {}, '/api/listing/v1/common/config?v=20250213'],
    ['getBrands', { id: 35 }, '/api/listing/v1/brands/35/by-parent?sw=month'],
    ['getFilterValues', {}, '/api/listing/v1/filters/values?sw=month'],
    [
      'searchListings',
      { q: 'a&b', limit: 5, sort: undefined },
      '/api/listing/v1/classifieds/listing?limit=5&q=a%26b',
    ],
    ['getSelf', {}, 'https://id.example/v1/users/self'],
  ])('%s %j goes to %s', async (name, input, url) => {
    const { client, fetch } = answering(200, {}, { bases: { identity: 'https://id.example/' } });
    await client.call(calls[name], input);
    expect(fetch.mock.calls[0][0]).toBe(url);
  });

  test('only a 401 to a token reports that token as refused', async () => {
    const onTokenRefused = vi.fn();
    await answering(401, '', { onTokenRefused }).client.call(calls.getHome, {});
    await answering(500, '', { onTokenRefused }).client.call(calls.getSelf, {});
    await answering(401, '', { onTokenRefused }).client.call(calls.getSelf, {});
    expect(onTokenRefused).toHaveBeenCalledExactlyOnceWith('stored');
  });
});

describe('the response cache', () => {
  test.each([
    ['getFooter', 200, undefined, 1],
    ['getFooter', 500, undefined, 2],
    ['getFooter', 200, 'token', 2],
    ['searchListings', 200, undefined, 2],
    ['getFilterValues', 200, undefined, 2],
    ['getSelf', 200, undefined, 2],
  ])(
    '%s answered %i with the token %s is sent %i times of two',
    async (name, status, token, times) => {
      const { client, fetch } = answering(status, {});
      await client.call(calls[name], {}, { token });
      await client.call(calls[name], {}, { token });
      expect(fetch).toHaveBeenCalledTimes(times);
    },
  );

  test.each([
    [calls.getFooter, 30 * 60_000],
    [{ ...calls.getFooter, cache: { seconds: 60 } }, 60_000],
  ])('a stale answer is given while a new one loads (%#)', async (call, lifetime) => {
    let now = 0;
    const { client, fetch } = answering(200, '"old"', { cache: createResponseCache(() => now) });
    await client.load(call, {});
    fetch.mockImplementation(async () => new Response('"new"'));
    now = lifetime - 1;
    await client.load(call, {});
    expect(fetch).toHaveBeenCalledTimes(1);
    now = lifetime;
    expect(await client.load(call, {})).toBe('old');
    await expect.poll(() => client.load(call, {})).toBe('new');
  });

  test('it holds 1000 entries', async () => {
    const { client, fetch } = answering(200, {});
    for (let id = 1; id <= 1001; id++) await client.call(calls.getBrands, { id });
    await client.call(calls.getBrands, { id: 2 });
    expect(fetch).toHaveBeenCalledTimes(1001);
    await client.call(calls.getBrands, { id: 1 });
    expect(fetch).toHaveBeenCalledTimes(1002);
  });
});
