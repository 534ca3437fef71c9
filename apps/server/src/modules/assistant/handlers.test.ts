import { CATEGORY, DAY_MS } from '@chophien/domain';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { serveLocally } from '../../platform/serveLocally';
import { PLACE, startTestServer } from '../../testing';

const server = await startTestServer();
const GOOD = ['Mình là Lan, chuyên xe máy ở Quận 7.', 'Xe máy của Lan, mời bạn ghé xem thử.'];

const saying = (content) => (c) =>
  c.json({ choices: [{ message: { role: 'assistant', content } }] });

/** A server whose model is a simulator of the chat completions call. */
async function withModel(answer, settings = {}) {
  const requests = [];
  const app = new Hono().post('/v1/chat/completions', async (c) => {
    if (c.req.header('Authorization') !== 'Bearer key') return c.json({ error: {} }, 401);
    const body = await c.req.json();
    if (body.model !== 'small') return c.json({ error: {} }, 404);
    if (!body.messages?.every(({ role, content }) => role && content)) return c.json({}, 400);
    requests.push(body);
    return answer(c);
  });
  const { url, close } = await serveLocally(app);
  onTestFinished(close);

  const usual = {
    url: `${url}/v1`,
    model: 'small',
    apiKey: 'key',
    dailyLimit: 99,
    timeoutMs: 30_000,
  };
  const { ok } = server.variant({ assistant: { ...usual, ...settings } });
  return { requests, suggest: (user, input = {}) => ok('suggestDescriptions', input, user) };
}

test('without a model, suggestions come from the profile, never from anonymous listings', async () => {
  const user = await server.signUp();
  const hidden = {
    user_id: user.id,
    is_anonymous: true,
    category_id: CATEGORY.car,
    city_id: PLACE.haNoi,
    district_id: PLACE.baDinh,
  };
  await server.publish({ user_id: user.id }, hidden, hidden, { category_id: CATEGORY.car });

  const { items, source } = await server.ok(
    'suggestDescriptions',
    { keywords: 'giao tận nơi' },
    user,
  );
  expect([source, items.length]).toEqual(['template', 3]);
  expect(items[0]).toMatch(/Nguyễn Thị Lan, mới tham gia.*Giao tận nơi\..*xe máy tại Quận 7/);
  expect(items.join()).not.toMatch(/ô tô|Ba Đình/);
});

test('the model gets the user’s words as data, without contacts', async () => {
  const user = await server.signUp();
  const { requests, suggest } = await withModel(
    saying(`\`\`\`json\n${JSON.stringify(GOOD)}\n\`\`\``),
  );
  const keywords = 'xe "cũ" 0912.345.678 lan@example.com';
  expect(await suggest(user, { keywords })).toEqual({ items: GOOD, source: 'ai' });

  const [system, data] = requests[0].messages;
  expect(system.content).not.toMatch(/Lan|cũ/);
  expect(JSON.parse(data.content)).toEqual({
    name: 'Nguyễn Thị Lan',
    siteName: 'Chợ Phiên',
    months: 0,
    topics: [],
    places: [],
    keywords: 'xe "cũ"',
  });
});

test('only fit descriptions are passed on, three at most', async () => {
  const unfit = [
    'Ngắn',
    'dài '.repeat(90),
    `${GOOD[0]} 0912 345 678`,
    `<b>${GOOD[0]}</b>`,
    GOOD[0],
  ];
  const more = [`${GOOD[0]} Một.`, `${GOOD[0]} Hai.`];
  const { suggest } = await withModel(saying(JSON.stringify([...unfit, ...GOOD, ...more])));
  expect((await suggest(await server.signUp())).items).toEqual([...GOOD, more[0]]);
});

test.each([
  ['HTTP 401', saying(JSON.stringify(GOOD)), { apiKey: 'wrong' }],
  ['HTTP 429', (c) => c.json({ error: {} }, 429)],
  ['timeout', () => new Promise(() => {}), { timeoutMs: 20 }],
  ['no usable description', saying('Tôi không thể giúp.')],
  ['unexpected answer', saying(JSON.stringify(GOOD) + ' '.repeat(300_000))],
])('%s gives the templates', async (problem, answer, settings) => {
  const { suggest } = await withModel(answer, settings);
  expect(await suggest(await server.signUp())).toMatchObject({ source: 'template' });
  expect(server.logLines.join()).toContain(problem);
});

test('past a user’s or the site’s quota, the model is not asked', async () => {
  const [first, second] = [await server.signUp(), await server.signUp()];
  const { requests, suggest } = await withModel(saying(JSON.stringify(GOOD)), { dailyLimit: 11 });
  const sources = [];
  for (const user of [...Array(11).fill(first), second, second]) {
    sources.push((await suggest(user)).source);
  }
  expect(sources.slice(9)).toEqual(['ai', 'template', 'ai', 'template']);
  expect(requests).toHaveLength(11);

  server.advance(DAY_MS);
  expect((await suggest(first)).source).toBe('ai');
});
