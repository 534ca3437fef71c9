import { FailureError } from '@chophien/domain';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { createStorage } from '../runtime/storage';
import { createLive } from './createLive';
import { sendUnsent } from './sendUnsent';
import { unsentMessagesOf } from './unsentMessages';

beforeAll(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
});
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Tabs that share a storage, and a server that takes each id once. */
function browser() {
  const items = new Map();
  const server = { taken: new Map(), failureOf: () => null };
  const host = {
    storage: () => ({
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    }),
  };
  async function load(_call, { client_id, text }) {
    const failure = server.failureOf(text);
    if (failure) throw new FailureError(failure);
    server.taken.set(client_id, text);
  }

  function openTab(userId = 1) {
    const [storage, live, closing] = [createStorage(host), createLive(), new AbortController()];
    const unsent = unsentMessagesOf(storage, userId);
    const write = (text) =>
      unsent.add({ client_id: text, conversation_id: 1, text, refusal: null });
    sendUnsent({ client: { load }, storage, live }, userId, closing.signal);
    onTestFinished(() => closing.abort());
    return { live, unsent, write, close: () => closing.abort() };
  }
  return { server, items, openTab, texts: () => [...server.taken.values()] };
}

const offline = () => ({ code: 'offline', message: 'Mất mạng' });

test('what two tabs wrote offline arrives in order once the stream is back', async () => {
  const { server, items, openTab, texts } = browser();
  server.failureOf = offline;
  const tabs = [openTab(), openTab()];
  for (const [index, text] of ['a', 'b', 'c'].entries()) tabs[index % 2].write(text);
  await settle();
  expect(texts()).toEqual([]);

  server.failureOf = () => null;
  for (const { live } of tabs) void live.emit({ type: 'catchUp' });
  await settle();
  expect([texts(), items.size]).toEqual([['a', 'b', 'c'], 0]);
});

test('messages outlive the page, and only their own account sends them', async () => {
  const { server, openTab, texts } = browser();
  server.failureOf = offline;
  const first = openTab();
  first.write('a');
  await settle();
  first.close();

  server.failureOf = () => null;
  expect(openTab(2).unsent.read()).toEqual([]);
  await settle(60_000);
  expect(texts()).toEqual([]);
  openTab();
  await settle();
  expect(texts()).toEqual(['a']);
});

test('an outage is retried, while a refusal keeps its text and lets the others go', async () => {
  const { server, openTab, texts } = browser();
  server.failureOf = () => ({ code: 'server_error', message: 'Lỗi' });
  const { write, unsent } = openTab();
  write('a');
  write('b');
  await settle();

  server.failureOf = (text) => text === 'a' && { code: 'rate_limited', message: 'Quá nhanh' };
  await settle(30_000);
  expect([texts(), unsent.read()]).toMatchObject([['b'], [{ text: 'a', refusal: 'Quá nhanh' }]]);

  server.failureOf = () => null;
  unsent.setRefusal('a', null);
  await settle();
  expect(texts()).toEqual(['b', 'a']);
});
