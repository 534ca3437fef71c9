import { LIVE_HEARTBEAT_MS } from '@chophien/domain';
import { expect, onTestFinished, test, vi } from 'vitest';
import { holdStream } from './holdStream';

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

async function start() {
  const sources = [];
  class FakeSource extends EventTarget {
    isOpen = true;
    constructor(url) {
      super();
      sources.push(Object.assign(this, { url }));
    }
    close() {
      this.isOpen = false;
    }
    give(type, data) {
      this.dispatchEvent(new MessageEvent(type, { data: JSON.stringify(data) }));
    }
  }
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', FakeSource);
  vi.spyOn(Math, 'random').mockReturnValue(0);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });

  const client = { load: async () => ({ ticket: `t${sources.length}` }), liveStreamUrl: String };
  const [events, stopping] = [[], new AbortController()];
  holdStream(client, (event) => events.push(event), stopping.signal);
  await pass(0);
  const open = () => sources.filter(({ isOpen }) => isOpen).map(({ url }) => url);
  return { sources, events, open, stop: () => stopping.abort() };
}

test('a dropped stream comes back with a new ticket, later each time, until it is stopped', async () => {
  const { sources, open, stop } = await start();
  for (const [index, wait] of [2000, 4000].entries()) {
    sources[index].give('error');
    await pass(wait - 1);
    expect(open()).toEqual([]);
    await pass(1);
    expect(open()).toEqual([`t${index + 1}`]);
  }
  stop();
  await pass(10 * LIVE_HEARTBEAT_MS);
  expect(open()).toEqual([]);
});

test('a stream is kept while it beats, and replaced once it is silent', async () => {
  const { sources, open } = await start();
  await pass(2 * LIVE_HEARTBEAT_MS);
  sources[0].give('heartbeat');
  await pass(2 * LIVE_HEARTBEAT_MS);
  expect(open()).toEqual(['t0']);
  await pass(LIVE_HEARTBEAT_MS);
  expect(open()).toEqual(['t1']);
});

test('an event of a newer server is passed over', async () => {
  const { sources, events } = await start();
  for (const type of ['future', 'inbox']) sources[0].give('message', { type });
  expect(events).toEqual([{ type: 'inbox' }]);
});
