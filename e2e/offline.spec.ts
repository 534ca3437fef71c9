import { test as base, expect } from './support/fixtures';
import { createAccount, hydrated, open } from './support/people';
import { startProxy } from './support/proxy';

/** What Chromium and React say of a request or a chunk that these tests have cut off. */
const EXPECTED_NOISE = /Failed to load resource|dynamically imported module|fetching the script/;

const test = base.extend({
  network: async ({ site }, use) => {
    const network = await startProxy(site.url);
    await use(network);
    network.stop();
  },
  context: async ({ browser, network }, use) => {
    const context = await browser.newContext({ baseURL: network.url, serviceWorkers: 'allow' });
    const errors = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(context);
    await context.close();
    expect(errors.filter((error) => !EXPECTED_NOISE.test(error))).toEqual([]);
  },
});

const heading = (page) => page.getByRole('heading', { level: 1 });

async function logInAs(page, token) {
  await page.goto('/favicon.svg');
  await page.evaluate((token) => localStorage.setItem('token', token), token);
}

/** Every address in the worker's caches, by cache. */
const cached = (page) =>
  page.evaluate(async () => {
    const urls = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
    const names = await caches.keys();
    return Object.fromEntries(await Promise.all(names.map(async (n) => [n, await urls(n)])));
  });

const copies = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'listing_copies')) return [];
    const database = await done(indexedDB.open('listing_copies'));
    const has = database.objectStoreNames.contains('listings');
    const all = has && done(database.transaction('listings').objectStore('listings').getAll());
    database.close();
    return all || [];
  });

async function look(page, name) {
  for (const [width, colorScheme] of [
    [1366, 'light'],
    [390, 'dark'],
    [390, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 844 });
    await page.emulateMedia({ colorScheme });
    await page.screenshot({
      path: test.info().outputPath(`look-${name}-${width}-${colorScheme}.png`),
    });
  }
}

test('favorites and viewed listings open offline, until logout @phone-only', async ({
  page: first,
  context,
  network,
}) => {
  const { request } = context;
  const { token } = await createAccount(request);
  const headers = { Authorization: `Bearer ${token}` };
  const found = await request.get('/api/listing/v1/classifieds/listing?category_id=35');
  const [viewed, favorite] = (await found.json()).items.filter(({ cover }) => cover);
  const data = { ids: [favorite.id] };
  await expect(await request.post('/api/listing/v1/favorites/merge', { headers, data })).toBeOK();

  await test.step('online, copies and public answers are kept', async () => {
    await logInAs(first, token);
    await open(first, viewed.url);
    await expect.poll(async () => (await copies(first)).length).toBe(2);
    for (const { listing } of await copies(first)) expect(listing.phone).toBeNull();

    await first.evaluate(
      ({ headers, photo }) =>
        Promise.all([
          fetch(photo),
          fetch('/api/listing/v1/filters/config/35?sw=month'),
          fetch('/api/listing/v1/filters/config/34?sw=month', { headers }),
          fetch('/api/listing/v1/favorites?sw=day', { headers }),
          fetch('/api/listing/v1/home?sw=hour'),
        ]),
      { headers, photo: favorite.cover.url },
    );
    await expect
      .poll(() => cached(first))
      .toMatchObject({
        month: [`${network.url}/api/listing/v1/filters/config/35?sw=month`],
        images: expect.arrayContaining([network.url + favorite.cover.url]),
      });
    const kept = Object.values(await cached(first)).flat();
    expect(kept.filter((url) => /\/api\/|Route-/.test(url))).toHaveLength(1);

    const manifest = await request.get(
      await first.locator('link[rel=manifest]').getAttribute('href'),
    );
    for (const { src } of (await manifest.json()).icons)
      await expect(await request.get(src)).toBeOK();
  });

  await test.step('an open tab turns to the copies', async () => {
    network.cut();
    await first.getByRole('region', { name: 'Tin tương tự' }).getByText('Xem thêm').click();
    await expect(heading(first)).toHaveText('Không có kết nối');
    await first.goBack();
    await expect(first.getByRole('button', { name: 'Chia sẻ tin' })).toBeVisible();
    await first.close();
  });

  const page = await context.newPage();
  await test.step('so does a new one', async () => {
    await page.goto('/dashboard/manage-listing');
    await expect(page.getByText('Bạn vẫn đang đăng nhập.')).toBeVisible();
    await look(page, 'offline');
    await page.getByRole('link', { name: viewed.title }).click();
    await expect(page.getByText(/^Bản lưu trên máy lúc \d\d:\d\d/)).toBeVisible();
    await page.reload();
    await expect(heading(page)).toHaveText(viewed.title);
    await look(page, 'listing');

    await page.goBack();
    await page.getByRole('link', { name: 'Xem 1 tin đã lưu' }).click();
    await expect(heading(page)).toHaveText('Tin đã lưu');
    await look(page, 'favorites');
    await page.getByRole('link', { name: favorite.title }).click();
    const photo = page.getByRole('img', { name: `Ảnh 1: ${favorite.title}` });
    await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  });

  await test.step('the real page returns by itself, and logout clears the copies', async () => {
    network.mend();
    await expect(page.getByRole('button', { name: 'Lưu tin', exact: true })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await page.goto('/account/logout');
    await expect(page.getByText('Bạn đã đăng xuất.')).toBeVisible();
    expect(await copies(page)).toEqual([]);
  });
});

test('a tab left open across a deploy reloads once, and keeps its draft @phone-only', async ({
  page,
  network,
}) => {
  const precached = async () => Object.values(await cached(page)).flat();
  await logInAs(page, (await createAccount(page.request)).token);
  await open(page, '/contact');
  const draft = page.getByRole('textbox', { name: 'Nội dung' });
  await draft.fill('Tôi đang viết dở');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Điều hướng chính' }).getByRole('link', { name });

  network.deploy('second');
  await tab('Đã lưu').click();
  await expect(heading(page)).toHaveText('Tin đã lưu');
  await hydrated(page);
  expect(loads).toBe(1);
  await page.goBack();
  await expect(draft).toHaveValue('Tôi đang viết dở');

  await test.step('the new worker keeps the new build alone', async () => {
    await expect
      .poll(async () => new Set((await precached()).map((url) => url.includes('second'))))
      .toEqual(new Set([true]));
  });

  await test.step('a deploy that stays broken makes no loop', async () => {
    network.lose(/HomeRoute|entry-client/);
    loads = 0;
    await tab('Trang chủ').click();
    await expect.poll(() => loads).toBe(1);
    await page.waitForTimeout(1500);
    expect(loads).toBe(1);
  });
});
