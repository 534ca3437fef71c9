import type { APIRequestContext, Page } from 'playwright/test';
import { expect, test } from './support/fixtures';
import { createAccount, open, openLoggedIn } from './support/people';
import { sidewaysPhoto } from './support/photos';

const PLAYER = 'https://www.youtube-nocookie.com/embed/AAAAAAAAAAA';

/** Of a year that the demo has none of. */
const VISION = { brand_id: 20100, model_id: 20102, vehicle_year: 1975 };

/** A new seller, who posts a Honda Vision for so many million đồng at each call. */
async function bikeSeller(request: APIRequestContext, name: string) {
  const { token } = await createAccount(request, name);
  const headers = { Authorization: `Bearer ${token}` };
  const file = await sidewaysPhoto();
  const upload = async () =>
    (await (await request.post('/api/image/images', { headers, multipart: { file } })).json()).id;
  const images = [await upload(), await upload()];

  return async (price: number, more: object = {}) => {
    const data = {
      category_id: 35,
      title: `Honda Vision của ${name}, giá ${price} triệu`,
      body: 'Xe chính chủ, máy êm.',
      attributes: VISION,
      price: price * 1e6,
      city_id: 79,
      district_id: 778,
      images,
      ...more,
    };
    const response = await request.post('/api/listing/v1/classifieds', { headers, data });
    await expect(response).toBeOK();
    const listing: { id: number; url: string; title: string } = await response.json();
    return listing;
  };
}

/** Answers in place of every other site, and lists what was asked of them. */
async function standInForOtherSites(page: Page) {
  const asked: string[] = [];
  await page.context().route(
    ({ hostname }) => hostname !== 'localhost',
    (route) => {
      asked.push(route.request().url());
      return route.fulfill({ contentType: 'text/html', body: '<p>Stand-in</p>' });
    },
  );
  return asked;
}

async function swipeLeft(page: Page, y: number) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 320, y }] });
  for (const x of [280, 220, 160, 100, 40]) {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] });
  }
  // A finger that lifts while moving flings, and Chromium spends the next tap on stopping that.
  await page.waitForTimeout(200);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const answerTo = (page: Page, path: string) =>
  page.waitForResponse((response) => response.url().endsWith(path));

test('a guest studies a listing, reports it and visits its seller @phone-only', async ({
  page,
}) => {
  const asked = await standInForOtherSites(page);
  const post = await bikeSeller(page.request, 'Lê Minh');
  const listing = await post(18, { video_url: 'https://youtu.be/AAAAAAAAAAA' });
  await post(20);
  await post(90, { is_anonymous: true, attributes: { ...VISION, vehicle_year: 1960 } });
  for (const name of ['Anh Tuấn', 'Chị Hoa']) {
    const postOther = await bikeSeller(page.request, name);
    await Promise.all([postOther(19), postOther(21)]);
  }

  const html = await (await open(page, listing.url))?.text();
  expect(html).toContain('Thấp hơn 10% so với mặt bằng chung');
  expect(html).toContain('Honda Vision của Chị Hoa, giá 19 triệu');

  const gallery = page.getByRole('region', { name: 'Ảnh của tin đăng' });
  await swipeLeft(page, 150);
  await expect(gallery.getByRole('status')).toContainText('2/2');
  await gallery.getByRole('button', { name: 'Xem ảnh lớn' }).tap();
  const viewer = page.getByRole('dialog', { name: 'Xem ảnh toàn màn hình' });
  await expect(viewer.getByRole('button', { name: 'Phóng to' })).toBeEnabled();
  await expect(viewer).toContainText('2/2');
  await swipeLeft(page, 400);
  await expect(viewer).toContainText('1/2');
  await viewer.getByRole('button', { name: 'Đóng' }).tap();
  await expect(gallery.getByRole('status')).toContainText('1/2');
  await page.touchscreen.tap(195, 150);
  await viewer.getByRole('button', { name: 'Đóng' }).tap();

  expect(asked).toEqual([]);
  await page.getByRole('button', { name: 'Phát video' }).tap();
  await expect(page.frameLocator('iframe').getByText('Stand-in')).toBeVisible();
  expect(asked).toEqual([expect.stringContaining(PLAYER)]);

  await page.getByRole('button', { name: 'Báo cáo tin này' }).tap();
  await page.getByRole('button', { name: 'Gửi báo cáo' }).tap();
  await expect(page.getByText('Bạn chưa chọn lý do.')).toBeVisible();
  await page.getByText('Có dấu hiệu lừa đảo').tap();
  await page.getByRole('button', { name: 'Gửi báo cáo' }).tap();
  await expect(page.getByText('Đã gửi báo cáo. Cảm ơn bạn.')).toBeVisible();

  await page.getByRole('region', { name: 'Người đăng' }).getByRole('link').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lê Minh');
  await expect(page.getByRole('article')).toHaveCount(2);
  expect(await (await page.request.get(page.url())).text()).toContain('Xe máy (2)');
  expect((await page.request.get('/nguoi-ban/999999')).status()).toBe(404);
});

test('viewed listings are counted, shared and remembered until logout', async ({ page }) => {
  const latest = await page.request.get('/api/listing/v1/classifieds/latest');
  const [first, second] = (await latest.json()).items;
  const viewed = page.getByRole('region', { name: 'Tin bạn đã xem' });
  const stored = (key: string) => page.evaluate((name) => localStorage.getItem(name), key);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);

  const counted = answerTo(page, '/tracking-view');
  const { token } = await openLoggedIn(page, `/tin/${first.id}?from=zalo#anh`);
  const view = await counted;
  expect([view.status(), view.request().headers().authorization]).toEqual([200, `Bearer ${token}`]);
  expect(view.request().postDataJSON()).toEqual({
    site_id: 1,
    classified_id: first.id,
    client_id: await stored('mbn_cid'),
  });

  await page.getByRole('button', { name: 'Chia sẻ tin' }).click();
  await expect(page.getByText('Đã sao chép đường dẫn tin đăng.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    new URL(first.url, page.url()).href,
  );

  await page.route('**/api/tracking/**', (route) => route.abort());
  await page.evaluate((id) => localStorage.setItem('classified_saved', `["x",${id},-1]`), first.id);
  await open(page, second.url);
  await expect(viewed.getByRole('link')).toHaveText([first.title]);

  await page.goto('/account/logout');
  await expect(page.getByText('Bạn đã đăng xuất.')).toBeVisible();
  expect(await stored('classified_saved')).toBeNull();
});

test('only cards that came into view are reported, when the page hides', async ({ page }) => {
  const batches: number[][] = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/tracking-impression')) batches.push(request.postDataJSON().ids);
  });
  // With the timers stopped, nothing but hiding can send a batch.
  await page.clock.install();
  await open(page, '/tim-kiem');
  await page.clock.pauseAt(Date.now() + 60_000);

  const cards = page.getByRole('main').getByRole('article');
  const idOf = async (index: number) =>
    Number(await cards.nth(index).getAttribute('data-listing-id'));
  const [top, bottom] = [await idOf(0), await idOf(-1)];
  async function reportedOnHiding() {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    return batches.flat();
  }

  await expect.poll(reportedOnHiding).toContain(top);
  expect(batches.flat()).not.toContain(bottom);
  await cards.last().evaluate((card) => card.scrollIntoView({ block: 'center' }));
  await expect.poll(reportedOnHiding).toContain(bottom);
  expect(batches.flat()).toEqual([...new Set(batches.flat())]);
});

test('a listing that is gone answers 404 with the newest ones', async ({ request }) => {
  const gone = await request.get('/tin/da-xoa-2000000000');
  expect(gone.status()).toBe(404);
  expect(await gone.text()).toMatch(/Tin mới đăng.*data-listing-id/s);
});
