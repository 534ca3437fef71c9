import { expect, test } from './support/fixtures';
import { logIn, openLoggedIn } from './support/people';
import { sidewaysPhoto } from './support/photos';
import { describeMotorbike, fillPriceAndPlace, next, photoInput } from './support/wizard';

const TITLE = 'Honda Vision 2021 chính chủ';
const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const submit = (page) => page.getByRole('button', { name: 'Đăng tin', exact: true }).click();

async function reachPricing(page) {
  const account = await openLoggedIn(page, '/dang-tin');
  await describeMotorbike(page, TITLE);
  const uploaded = page.waitForResponse('**/api/image/images');
  await photoInput(page).setInputFiles(await sidewaysPhoto());
  await uploaded;
  await next(page);
  return account;
}

test('each unusable file is refused with its cause, and the text stays', async ({ page }) => {
  await openLoggedIn(page, '/dang-tin');
  await describeMotorbike(page, TITLE);
  await photoInput(page).setInputFiles([
    file('hop-dong.pdf', Buffer.from('%PDF')),
    file('to.jpg', Buffer.alloc(10 * 1024 * 1024)),
    file('doi-ten.png', Buffer.from('not a picture')),
  ]);
  for (const cause of ['Chỉ nhận ảnh JPG', 'nhỏ hơn 10 MB', 'bị hỏng hoặc không phải là ảnh']) {
    await expect(page.getByRole('main')).toContainText(cause);
  }
  await expect(page.getByLabel('Tiêu đề')).toHaveValue(TITLE);
});

test('a price in letters is refused beside its field, which keeps it and takes focus', async ({
  page,
}) => {
  await reachPricing(page);
  await fillPriceAndPlace(page, 'rẻ lắm');
  await next(page);
  const price = page.getByRole('textbox', { name: /^Giá/ });
  await expect(price).toHaveAccessibleDescription(/phải là một số tiền/);
  await expect(price).toHaveValue('rẻ lắm');
  await expect(price).toBeFocused();
});

test('when the answer is lost on the way back, trying again makes one listing', async ({
  page,
}) => {
  const { token } = await reachPricing(page);
  await fillPriceAndPlace(page, '27 triệu');
  await next(page);
  const dropAnswer = async (route) => {
    await route.fetch();
    await route.abort('connectionreset');
  };
  await page.route('**/v1/classifieds', dropAnswer, { times: 1 });
  await submit(page);
  await expect(page.getByRole('alert').filter({ hasText: 'Mất kết nối mạng' })).toBeVisible();
  await submit(page);
  await expect(page.getByRole('heading', { name: 'Đăng tin thành công' })).toBeVisible();

  const headers = { Authorization: `Bearer ${token}` };
  const { quotas } = await (
    await page.request.get('/api/listing/v1/postings/start', { headers })
  ).json();
  expect(quotas.find(({ category_id }) => category_id === 35).used).toBe(1);
});

test('a draft that another tab has posted is not passed off as saved when it differs', async ({
  page,
  context,
}) => {
  await reachPricing(page);
  await fillPriceAndPlace(page, '27 triệu');
  const other = await context.newPage();
  await other.goto('/dang-tin');
  await other.getByRole('textbox', { name: /^Giá/ }).fill('29 triệu');
  await next(other);
  await next(page);
  await submit(page);
  await expect(page.getByRole('heading', { name: 'Đăng tin thành công' })).toBeVisible();

  await submit(other);
  await expect(other.getByRole('main')).toContainText('Bản trước của tin này đã lên trang');
  await submit(other);
  await expect(other.getByRole('heading', { name: 'Đăng tin thành công' })).toBeVisible();
  await expect(other.getByRole('main')).toContainText('29 triệu');
});

test('a double tap does not carry through the review @phone-only', async ({ page }) => {
  await reachPricing(page);
  await fillPriceAndPlace(page, '27 triệu');
  const button = page.getByRole('button', { name: 'Tiếp tục' });
  await button.scrollIntoViewIfNeeded();
  const { x, y } = await button.boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(x + 20, y + 20);

  await expect(page.getByRole('button', { name: 'Đăng tin', exact: true })).toBeEnabled();
  await page.getByRole('button', { name: 'Quay lại' }).click();
  await expect(button).toBeVisible();
});

test('a photo that is picked offline is sent when the connection returns', async ({
  page,
  context,
}) => {
  await openLoggedIn(page, '/dang-tin');
  await describeMotorbike(page, TITLE);
  await context.setOffline(true);
  await photoInput(page).setInputFiles(await sidewaysPhoto());
  await expect(page.getByRole('main')).toContainText('Mất kết nối mạng');
  await context.setOffline(false);
  await expect(page.locator('img[src^="/media/"]')).toBeVisible();
});

test('an expired token is named, and the draft is there after logging in again @phone-only', async ({
  page,
}) => {
  const { phone, token } = await reachPricing(page);
  await fillPriceAndPlace(page, '27 triệu');
  await next(page);
  await page.request.post('/api/identity/v1/users/logout', {
    headers: { Authorization: `Bearer ${token}` },
  });
  await submit(page);

  await expect(page).toHaveURL('/account/login?returnUrl=%2Fdang-tin');
  await expect(page.getByRole('main')).toContainText('Phiên đăng nhập đã hết hạn');
  await logIn(page, phone);
  await expect(page.getByRole('main')).toContainText(TITLE);
  await submit(page);
  await expect(page.getByRole('heading', { name: 'Đăng tin thành công' })).toBeVisible();
});
