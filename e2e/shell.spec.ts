import { expect, test } from './support/fixtures';
import { createAccount, hydrated, logIn, open, openLoggedIn } from './support/people';

const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

test('a protected page sends a guest to log in, and back with its query', async ({ page }) => {
  await open(page, '/account/profile?from=zalo');
  await expect(page).toHaveURL('/account/login?returnUrl=%2Faccount%2Fprofile%3Ffrom%3Dzalo');
  await expect(page.getByText('Bạn cần đăng nhập!')).toBeVisible();
  const { phone } = await createAccount(page.request);
  await logIn(page, phone);
  await expect(page).toHaveURL('/account/profile?from=zalo');
  expect(JSON.parse(await stored(page, 'tokens_by_phone'))).toEqual({
    [phone]: await stored(page, 'token'),
  });
});

test('on a slow connection, what is typed before the code arrives is kept', async ({ page }) => {
  let arrive = () => {};
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route('**/assets/*.js', (route) => arrived.then(() => route.continue()));
  await page.goto('/account/login', { waitUntil: 'commit' });
  await logIn(page, (await createAccount(page.request)).phone);
  arrive();
  await hydrated(page);
  await page.getByRole('button', { name: 'Đăng nhập' }).click();
  await expect(page).toHaveURL('/');
});

test('a returnUrl to another site leads home', async ({ page }) => {
  await openLoggedIn(page, '/account/login?returnUrl=//other.invalid/');
  await expect(page).toHaveURL('/');
});

test('logging out reaches other tabs, revokes the token and leaves nothing behind', async ({
  page,
  context,
}) => {
  const { token } = await openLoggedIn(page, '/account/profile');
  await expect(page.getByRole('main')).toContainText('Trần Thị Lan');
  const other = await context.newPage();
  await other.goto('/account/logout?returnUrl=%2Fo-to');

  await expect(other).toHaveURL('/o-to');
  await expect(page).toHaveURL(/\/account\/login/);
  await expect(page.getByText('Trần Thị Lan')).toHaveCount(0);
  expect([await stored(page, 'token'), await stored(page, 'tokens_by_phone')]).toEqual([
    null,
    null,
  ]);
  const self = await page.request.get('/api/identity/v1/users/self', {
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(self.status()).toBe(401);
});

test('an outage keeps the login', async ({ page }) => {
  await page.route('**/users/self', (route) => route.fulfill({ status: 503 }));
  const { token } = await openLoggedIn(page, '/account/profile');
  await expect(page.getByRole('button', { name: 'Thử lại' })).toBeVisible();
  await page.unroute('**/users/self');
  await expect(page.getByRole('main')).toContainText('Trần Thị Lan');
  expect(await stored(page, 'token')).toBe(token);
});

test('the layout switches at 990 px', async ({ page }) => {
  const tabBar = page.getByRole('navigation', { name: 'Điều hướng chính' });
  await page.setViewportSize({ width: 989, height: 800 });
  await open(page, '/');
  await expect(tabBar).toBeVisible();
  await page.setViewportSize({ width: 990, height: 800 });
  await expect(tabBar).toBeHidden();
});

test('a chosen theme is set before any of the app’s code runs', async ({ page }) => {
  await open(page, '/');
  await page.getByRole('contentinfo').getByText('Tối', { exact: true }).click();
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 21, 20)');
});

test('damaged or blocked storage breaks no page', async ({ page }) => {
  await page.addInitScript(() => {
    for (const key of ['saved_favorites', 'display', 'theme', 'token'])
      localStorage.setItem(key, '{"ỏ');
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await open(page, '/xe-may');
  await page
    .getByRole('button', { name: /^Lưu tin: / })
    .first()
    .click();
  await page.getByRole('link', { name: 'Tin đã lưu: 1 tin' }).click();
  await expect(page.getByRole('button', { name: /^Lưu tin: / })).toHaveCount(1);
});
