import { expect, test } from './support/fixtures';
import { open, openLoggedIn } from './support/people';
import { openAsStaff } from './support/staff';
import { next, SHORT_BODY } from './support/wizard';

const LISTING = {
  category_id: 3901,
  title: 'Sửa đèn pin, vợt muỗi',
  body: 'Có bán thêm r.o.i điện.',
  price: 100_000,
  city_id: 79,
  district_id: 778,
};

test('a flagged listing is rejected, fixed by its seller and approved', async ({
  page,
  browser,
  baseURL,
}) => {
  const { token } = await openLoggedIn(page, '/account/profile');
  const headers = { Authorization: `Bearer ${token}` };
  const posted = await page.request.post('/api/listing/v1/classifieds', { headers, data: LISTING });
  const { id, url } = await posted.json();
  const publicStatus = async () => (await page.request.get(url)).status();
  expect(await publicStatus()).toBe(404);

  const desk = await browser.newPage({ baseURL });
  await openAsStaff(desk, `/admin/reviews?id=${id}`, 'moderator');
  await expect(desk.locator('mark')).toHaveText('r.o.i điện');
  await desk.keyboard.press('r');
  await expect(desk.getByRole('radio', { name: '1. Hàng cấm' })).toBeChecked();
  await desk.keyboard.press('Enter');
  await expect(desk.getByText('Đã từ chối tin.')).toBeVisible();
  await expect(desk.getByRole('heading', { name: LISTING.title })).toBeHidden();

  await open(page, `/dashboard/manage-listing/detail?id=${id}`);
  await expect(page.getByText('không được phép đăng').first()).toBeVisible();
  await page.getByRole('link', { name: 'Sửa tin' }).first().click();
  await page.getByLabel('Mô tả').fill(SHORT_BODY);
  await next(page);
  await expect(page.getByRole('textbox', { name: /^Giá/ })).toHaveValue('100.000');
  await next(page);
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.getByRole('button', { name: 'Lưu thay đổi' }).click();
  expect((await saved).ok()).toBe(true);
  expect(await publicStatus()).toBe(404);

  await open(desk, `/admin/reviews?id=${id}`);
  await expect(desk.getByText('Đã sửa sau khi bị từ chối')).toBeVisible();
  await expect(desk.getByRole('button', { name: 'Duyệt', exact: true })).toBeEnabled();
  await desk.keyboard.press('a');
  await expect(desk.getByText('Đã duyệt tin.')).toBeVisible();
  await desk.close();

  await open(page, url);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(LISTING.title);
});
