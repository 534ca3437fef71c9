import { brotliCompressSync } from 'node:zlib';
import { expect, test } from './support/fixtures';
import { open } from './support/people';

const SCRIPT_BUDGET_BYTES = 150_000;

/** Any call but tracking, and the client id that it needs. */
const DATA_CALL = /\/api\/(?!tracking\/|identity\/v1\/users\/new-guid)/;

async function firstListing(request, query = '') {
  const { items } = await (
    await request.get(`/api/listing/v1/classifieds/listing?${query}`)
  ).json();
  return items[0];
}

const PUBLIC_PAGES = {
  home: async () => '/',
  results: async () => '/xe-may/ho-chi-minh',
  detail: async (request) => (await firstListing(request)).url,
};

for (const [name, urlOf] of Object.entries(PUBLIC_PAGES)) {
  test(`${name} hydrates in place, asks for no data again, and keeps to 150 kB @phone`, async ({
    page,
  }) => {
    const scripts = [];
    const calls = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.body());
      if (DATA_CALL.test(response.url())) calls.push(response.url());
    });
    await page.addInitScript(() =>
      document.addEventListener('readystatechange', () => {
        window.serverHeading ??= document.querySelector('h1');
      }),
    );
    await open(page, await urlOf(page.request));
    await page.waitForLoadState('networkidle');

    expect(await page.evaluate(() => window.serverHeading.isConnected)).toBe(true);
    expect(calls).toEqual([]);
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, code) => sum + brotliCompressSync(code).length,
      0,
    );
    console.log(
      `${name}: ${(bytes / 1000).toFixed(1)} kB of JavaScript in ${scripts.length} files`,
    );
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor searches, turns the page and reads a listing', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('combobox', { name: 'Tìm kiếm tin đăng' }).fill('honda');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Trang 2', exact: true }).click();
    const { title } = await firstListing(page.request, 'q=honda&offset=20');
    await page.getByRole('link', { name: title }).first().click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    expect(await page.title()).toContain(title);
  });
});

for (const url of [
  '/khong-co',
  '/o-to/khong-co',
  '/a/b/c/d',
  '/tin/khong-so',
  '/tin/da-xoa-2000000000',
]) {
  test(`${url} is a real 404`, async ({ page }) => {
    expect((await open(page, url)).status()).toBe(404);
    await expect(page).toHaveTitle(/^Không tìm thấy/);
  });
}

test('a search that fails says so and can be tried again', async ({ page }) => {
  await open(page, '/');
  await page.route('**/classifieds/listing*', (route) => route.fulfill({ status: 500 }), {
    times: 1,
  });
  await page.getByRole('main').getByRole('link', { name: /^Ô tô/ }).first().click();
  await page.getByRole('button', { name: 'Thử lại' }).click();
  const hearts = { name: /^Lưu tin: / };
  const featured = page.getByRole('region', { name: 'Tin nổi bật' }).getByRole('button', hearts);
  await expect
    .poll(async () => (await page.getByRole('button', hearts).count()) - (await featured.count()))
    .toBe(20);
});

test('script text in a search stays text', async ({ page }) => {
  const text = '</script><script>throw 1</script>';
  await open(page, `/tim-kiem?q=${encodeURIComponent(text)}`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(text);
});

test('filters in the hash apply, and going back returns to them and to the same spot @phone-only', async ({
  page,
}) => {
  await open(page, '/xe-may#price_max=30000000&sort=price_desc');
  const address = '/xe-may?price_max=30000000&sort=price_desc#price_max=30000000&sort=price_desc';
  await expect(page).toHaveURL(address);
  const { title } = await firstListing(
    page.request,
    'category_id=35&price_max=30000000&sort=price_desc&offset=12',
  );
  const link = page.getByRole('link', { name: title }).first();
  // A key ends the first screen's guessed heights, as a visitor's first touch or scroll would.
  await page.keyboard.press('Shift');
  await link.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);

  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await page.goBack();
  await expect(page).toHaveURL(address);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

test('no page scrolls sideways at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const { url } = await firstListing(page.request);
  for (const address of ['/', '/bat-dong-san', url, '/account/login', '/account/favorite']) {
    await open(page, address);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(320);
  }
});
