import { callNames, calls, MAX_JSON_BYTES } from '@chophien/api/contract';
import { expect, test } from 'vitest';
import { startTestServer } from '../../testing';

const server = await startTestServer();

const LOGIN = '/api/identity/v1/users/login';
const post = (path, body) => server.request(path, { method: 'POST', body, duplex: 'half' });

test.each(callNames.filter((name) => calls[name].access === 'user'))(
  '%s gives 401 to a guest and to an unknown token',
  async (name) => {
    for (const token of [undefined, 'unknown']) {
      const { status, body } = await server.call(name, { id: 1 }, { token });
      expect([status, body]).toEqual([
        401,
        { code: 'unauthorized', message: 'Bạn cần đăng nhập!' },
      ]);
    }
  },
);

test('only reference data may be cached', async () => {
  const user = await server.signUp();
  const input = { id: 35, district_id: 1, new_province_id: 1 };
  for (const name of callNames.filter((each) => calls[each].method === 'GET')) {
    const { headers, status } = await server.call(name, input, user);
    expect(headers.get('Cache-Control'), name).toMatch(
      calls[name].cache && status === 200 ? /^public/ : /^no-store$/,
    );
  }
});

test('access is checked before the body is read', async () => {
  const response = await post('/api/listing/v1/classifieds', 'x'.repeat(MAX_JSON_BYTES + 1));
  expect(response.status).toBe(401);
});

test('JSON may be 256 KiB and not a byte more, even when its length is not declared', async () => {
  expect((await post(LOGIN, '{}'.padEnd(MAX_JSON_BYTES))).status).toBe(400);

  const response = await post(LOGIN, new Blob(['{}'.padEnd(MAX_JSON_BYTES + 1)]).stream());
  expect(response.status).toBe(413);
  expect(await response.json()).toEqual({
    code: 'too_large',
    message: expect.stringContaining('256 KB'),
  });
});

test.each(['{"phone":', '[]', 'null', 'phone=1'])('the body %s is a 400', async (body) => {
  const response = await post(LOGIN, body);
  expect(response.status).toBe(400);
  expect(await response.json()).toEqual({
    code: 'invalid_input',
    message: 'Dữ liệu yêu cầu không hợp lệ!',
  });
});

test.each(['\u0323', '\u0323\u200b', '\uff9e\0'])(
  'a run of 31 marks like %j is refused',
  async (mark) => {
    const fieldsFor = async (count) => {
      const body = JSON.stringify({ unknown: [{ text: `a${mark.repeat(count)}` }] });
      return (await (await post(LOGIN, body)).json()).fields;
    };
    expect(await fieldsFor(30)).not.toHaveProperty('unknown');
    expect(await fieldsFor(31)).toEqual({ unknown: expect.stringContaining('quá nhiều dấu') });
  },
);

test('a connection that drops mid-body is not logged as our fault', async () => {
  const body = new ReadableStream({ pull: (stream) => stream.error(new Error('aborted')) });
  expect((await post(LOGIN, body)).status).toBe(400);
  expect(server.logLines.join('')).not.toContain('"error"');
});

test('each faulty field gets its own Vietnamese message', async () => {
  const { body } = await server.call('logIn', { phone: '123' });
  expect(body.fields).toEqual({
    phone: expect.stringContaining('Số điện thoại không đúng'),
    password: 'Bạn chưa nhập mật khẩu.',
  });
});

test.each(['/api', '/api/listing/v1/nothing', '/api/identity/v1/otps/send'])(
  'GET %s is a JSON 404',
  async (path) => {
    const response = await server.request(path);
    expect(response.status).toBe(404);
    expect(await response.json()).toEqual({
      code: 'not_found',
      message: 'Không tìm thấy dữ liệu!',
    });
  },
);

test('the description lists every call under its full path', async () => {
  const { paths } = await (await server.request('/api/openapi.json')).json();
  expect(paths['/api/listing/v1/home'].get.operationId).toBe('getHome');
  expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(callNames.length);
});

test('large answers are compressed', async () => {
  const headers = { 'Accept-Encoding': 'gzip' };
  const response = await server.request('/api/listing/v1/cities/config', { headers });
  const unpacked = new Response(response.body.pipeThrough(new DecompressionStream('gzip')));
  expect((await unpacked.json()).total).toBe(63);
});
