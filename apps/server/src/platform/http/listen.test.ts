import { calls } from '@chophien/api/contract';
import { PHOTO } from '@chophien/domain';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../app';
import { startTestServer } from '../../testing';
import { requestFor } from '../../testing/requests';
import { listen } from './listen';

const server = await startTestServer();
const settings = { ...server.context.settings, port: 0 };

test('a port in use is named', async () => {
  const { port, close } = await listen(new Hono(), settings);
  onTestFinished(close);
  await expect(listen(new Hono(), { ...settings, port })).rejects.toThrow(`Port ${port} is in use`);
});

test('a request under way is finished before the server stops', async () => {
  let closed = Promise.resolve();
  const app = new Hono().get('/', async (c) => {
    closed = close();
    await new Promise((resolve) => setImmediate(resolve));
    return c.text(c.env.peer);
  });
  const { port, close } = await listen(app, settings);

  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('127.0.0.1');
  await closed;
});

test('an upload far over the limit still gets its answer over a real connection', async () => {
  const { port, close } = await listen(createApp(server.context), settings);
  onTestFinished(close);
  const { token } = await server.signUp();
  const file = new File([new Uint8Array(2 * PHOTO.maxBytes)], 'to.jpg');

  const response = await fetch(
    requestFor(calls.uploadPhoto, { file }, token, `http://localhost:${port}`),
  );
  expect([response.status, (await response.json()).message]).toEqual([
    413,
    'Ảnh phải nhỏ hơn 10 MB.',
  ]);
});
