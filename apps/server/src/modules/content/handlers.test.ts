import { DAY_MS, PATH, POLICY } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { readSettings } from '../../platform/settings';
import { startTestServer } from '../../testing';
import { prepareContent } from './prepare';
import { articles, banners, notices } from './tables';

const server = await startTestServer();
const { context } = server;

const day = (days) => new Date(context.now() + days * DAY_MS);
const titles = ({ items }) => items.map(({ title }) => title);

function insert(table, common, rows) {
  const all = rows.map((row) => ({ updated_at: day(-9), ...common, ...row }));
  return context.db().insert(table).values(all);
}

const TERMS = () => [
  { title: 'open', starts_at: day(-2) },
  { title: 'ending', starts_at: day(-1), ends_at: day(1) },
  { title: 'coming', starts_at: day(1) },
  { title: 'draft', starts_at: null },
];

test('production has every policy, in the settings’ words, and each link leads somewhere', async () => {
  await prepareContent(context);
  const site = server.variant({ mode: 'production', siteName: 'Chợ Quê', helpEmail: 'a@que.vn' });
  const { items } = await site.ok('getArticles', { kind: 'policy' });
  expect(items.map(({ code }) => code).sort()).toEqual(Object.values(POLICY).sort());

  const known = [
    ...Object.values(PATH),
    ...items.map(({ url }) => url),
    'tel:19000000',
    'mailto:a@que.vn',
  ];
  for (const { code } of items) {
    const text = JSON.stringify(await site.ok('getArticle', { code }));
    expect(text).toContain('Chợ Quê');
    expect(text).toContain('"href":"mailto:a@que.vn"');
    expect(text).not.toMatch(/\{\w+\}|Chợ Phiên|\]\(|\*\*/);
    for (const [, href] of text.matchAll(/"href":"(.*?)"/g)) expect(known).toContain(href);
  }
});

test('a start renews an outdated policy, but neither staff’s edit nor an unchanged date', async () => {
  await prepareContent(context);
  const first = day(0).toISOString();
  const staff = await server.signUp();
  const edit = (code, values) =>
    context.db().update(articles).set(values).where(eq(articles.code, code));
  await edit(POLICY.terms, { title: 'Bản cũ' });
  await edit(POLICY.privacy, { title: 'Luật sư đã sửa', updated_by: staff.id });
  server.advance(DAY_MS);
  await prepareContent(context);

  const read = (code) => server.ok('getArticle', { code });
  expect(await read(POLICY.terms)).toMatchObject({
    title: 'Điều khoản sử dụng',
    updated_at: day(0).toISOString(),
  });
  expect((await read(POLICY.privacy)).title).toBe('Luật sư đã sửa');
  expect((await read(POLICY.safety)).updated_at).toBe(first);
});

test('news appears at its time, the latest first, and a draft never', async () => {
  const rows = TERMS().map(({ title, starts_at }) => ({
    title,
    code: title,
    published_at: starts_at,
  }));
  await insert(articles, { kind: 'news', summary: '', body: 'Chữ' }, rows);
  expect(await server.ok('getArticles', { kind: 'news', offset: 1 })).toMatchObject({
    items: [{ url: '/account/policy/open' }],
    total: 2,
  });
  for (const code of ['coming', 'draft', 'none', 'a\0b']) {
    expect((await server.call('getArticle', { code })).status).toBe(404);
  }
  server.advance(DAY_MS);
  expect((await server.ok('getArticle', { code: 'Coming' })).blocks).toHaveLength(1);
});

test('a banner runs in its own slot and page, from its start until its end', async () => {
  const common = {
    slot_id: 1,
    page: 'home',
    text: '',
    action: '',
    url: '/',
    tone: 'info',
    starts_at: day(-1),
  };
  await insert(banners, common, [
    ...TERMS(),
    { title: 'other page', page: 'results' },
    { title: 'other slot', slot_id: 2 },
    { title: 'unsafe', url: 'javascript:alert(1)' },
  ]);
  const running = async () => titles(await server.ok('getBanners', { id: 1, page: 'home' }));
  expect(await running()).toEqual(['ending', 'open']);
  server.advance(DAY_MS);
  expect(await running()).toEqual(['coming', 'open']);
});

test('each kind of notice keeps to its place, site and term', async () => {
  expect(await server.ok('getLoginNotice')).toEqual({ notice: null });
  const common = {
    site_id: 1,
    placement: 'dashboard',
    tone: 'info',
    summary: '',
    starts_at: day(-1),
  };
  await insert(notices, common, [
    ...TERMS(),
    { title: 'login', placement: 'login' },
    { title: 'to all', placement: 'announcement', body: 'Chào từ {site_name}' },
    { title: 'other site', placement: 'announcement', site_id: 3 },
  ]);

  const dashboard = await server.ok('getDashboardNotices');
  expect(titles(dashboard)).toEqual(['ending', 'open']);
  expect((await server.ok('getLoginNotice')).notice).toMatchObject({
    title: 'login',
    has_body: false,
  });
  const { items } = await server.ok('getAnnouncements', { site_id: 1 });
  expect(items).toMatchObject([{ title: 'to all', has_body: true }]);
  expect((await server.ok('getNotice', items[0])).blocks[0].spans).toEqual([
    { text: 'Chào từ Chợ Phiên' },
  ]);

  server.advance(DAY_MS);
  expect((await server.call('getNotice', dashboard.items[0])).status).toBe(404);
});

test('OFFICES replaces the offices, and without it they stay', async () => {
  async function startWith(offices) {
    await prepareContent({
      ...context,
      settings: readSettings({ OFFICES: JSON.stringify(offices) }),
    });
    return (await server.ok('getOffices')).items.map(({ name, phone }) => [name, phone]);
  }
  const hue = { name: ' Huế ', address: '1 Lê Lợi' };
  const vinh = { name: 'Vinh', address: '2 Trần Phú', phone: '0238 000 000' };

  expect(await startWith([vinh, hue])).toEqual([
    ['Vinh', '0238 000 000'],
    ['Huế', null],
  ]);
  expect(await startWith([hue])).toEqual([['Huế', null]]);
  expect(await startWith(undefined)).toEqual([['Huế', null]]);
  expect(await startWith([])).toEqual([]);
});

test.each([
  ['Hà Nội', 'OFFICES must be a JSON list'],
  ['[{"name":"A"}]', "OFFICES needs text as each office's address"],
  ['[{"name":"A","address":"B","tel":"1"}]', 'OFFICES must be a JSON list'],
  ['[{"name":"A","address":"B","phone":"gọi"}]', 'OFFICES has a wrong phone'],
])('OFFICES=%s stops the start', (OFFICES, message) => {
  expect(() => readSettings({ OFFICES })).toThrow(message);
});
