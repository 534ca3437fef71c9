import { expect, test } from './support/fixtures';
import { createAccount, logIn, open, openLoggedIn } from './support/people';
import { openAsStaff } from './support/staff';

/** A call, the menu and a screen of the back office each leave one of these in a script. */
const BACK_OFFICE_CODE = /\/v1\/admin\/|Nhật ký thao tác|Các trang quản trị/;

test('an administrator suspends a user, publishes a collection and finds both in the log', async ({
  page,
}) => {
  const { phone } = await createAccount(page.request, 'Đoàn Thị Quỳnh Như');
  await openAsStaff(page, '/');
  await page.locator('summary', { hasText: 'Tài khoản của' }).click();
  await page.getByRole('link', { name: 'Trang quản trị' }).click();
  await expect(page.getByRole('heading', { name: 'Việc đang chờ' })).toBeVisible();
  const goTo = (name: string) =>
    page.getByRole('navigation', { name: 'Quản trị' }).getByRole('link', { name }).click();

  await goTo('Người dùng');
  await page.getByLabel('Tìm người dùng').fill('doan quynh nhu');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Đoàn Thị Quỳnh Như' }).click();
  await page.getByRole('button', { name: 'Khóa tài khoản' }).click();
  await page.getByLabel('Lý do').fill('Lừa tiền cọc');
  await page.getByRole('dialog').getByRole('button', { name: 'Khóa tài khoản' }).click();
  await expect(page.getByText(/Tài khoản bị khóa từ/)).toBeVisible();

  await goTo('Bộ sưu tập');
  await page.getByRole('link', { name: 'Tạo bộ sưu tập' }).click();
  await page.getByLabel('Tên bộ sưu tập').fill('Xe đi học');
  await page.getByLabel('Tìm tin để thêm').fill('honda');
  await page.keyboard.press('Enter');
  await page
    .getByRole('button', { name: /^Thêm / })
    .first()
    .click();
  const chosen = await page
    .getByRole('table', { name: 'Tin đã chọn' })
    .getByRole('link')
    .getAttribute('href');
  await page.getByRole('button', { name: 'Lưu', exact: true }).click();
  const link = await page
    .getByRole('row', { name: /Xe đi học/ })
    .getByRole('link', { name: /col_id/ })
    .getAttribute('href');

  await goTo('Nhật ký thao tác');
  await expect(page.getByRole('row', { name: /Quỳnh Như.*Lý do: Lừa tiền cọc/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /Tạo bộ sưu tập.*Xe đi học/ })).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await open(page, link ?? '');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Xe đi học');
  await expect(page.locator(`main a[href="${chosen}"]`).first()).toBeVisible();

  await open(page, '/account/login');
  await logIn(page, phone);
  await expect(page.getByText(/Tài khoản này đã bị khóa với lý do: “Lừa tiền cọc”/)).toBeVisible();
});

test('public and account pages load none of the back office, which refuses a user', async ({
  page,
}) => {
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  async function loadedBackOffice() {
    const read = async (url: string) => (await page.request.get(url)).text();
    const codes = await Promise.all([...scripts].map(read));
    return codes.filter((code) => BACK_OFFICE_CODE.test(code)).length;
  }

  await openLoggedIn(page, '/');
  for (const url of ['/xe-may', '/dashboard/manage-listing', '/admin']) {
    expect(await loadedBackOffice(), page.url()).toBe(0);
    await open(page, url);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  await expect(page.getByRole('heading', { name: 'Trang này dành cho nhân viên' })).toBeVisible();
  expect(await loadedBackOffice()).toBeGreaterThan(0);
});
