import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { topUp } from './support/payments';
import { open, openLoggedIn } from './support/people';
import { openAsStaff } from './support/staff';

test('a purchase shows in the history and its file, and its points buy a coupon', async ({
  page,
}) => {
  const { token } = await openLoggedIn(page, '/dashboard/loyalty-rules');
  await topUp(page.request, token, 600_000);
  await page.request.post('/api/listing/v1/classifieds/up-buy', {
    headers: { Authorization: `Bearer ${token}` },
    data: { count: 100, request_id: randomUUID(), expected_total: 500_000 },
    failOnStatusCode: true,
  });

  const menu = page.getByRole('navigation', { name: 'Mục của tôi' });
  const dialog = page.getByRole('dialog');
  await menu.getByRole('link', { name: 'Lịch sử giao dịch' }).click();
  await expect(menu).toContainText(/Hạng Đồng.*100\.000 đ.*500/);

  await page
    .getByRole('row', { name: /−500\.000 đ/ })
    .getByRole('link')
    .click();
  await expect(dialog.getByRole('link', { name: 'Xem hóa đơn' })).toBeVisible();
  await page.keyboard.press('Escape');

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Tải tệp CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(/^\uFEFFMã giao dịch,.*\r\n.*,-500000,.*\r\n.*,Nạp tiền,.*,600000,/);

  await menu.getByRole('link', { name: 'Hạng và điểm thưởng' }).click();
  await page.getByRole('link', { name: 'Đổi điểm lấy quà' }).click();
  await page.getByRole('button', { name: /Đổi quà.*Mã giảm 10\.000 đ/ }).click();
  await dialog.getByRole('button', { name: 'Đổi 200 điểm' }).click();
  await dialog.getByRole('link', { name: 'Xem mã giảm giá' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Quà đổi điểm' })).toBeVisible();
  await expect(menu.getByRole('link', { name: /^Điểm/ })).toContainText('300');

  await open(page, '/dashboard/profile');
  await expect(menu).toContainText('100.000 đ');
  await page.getByRole('button', { name: /^Xóa.*tài khoản/ }).click();
  await expect(page.getByText('Ví của bạn còn 100.000 đ')).toBeVisible();
});

test('an administrator makes a coupon and stops it', async ({ page }) => {
  const code = `THU${randomUUID().slice(0, 8)}`;
  await openAsStaff(page, '/admin/coupons');
  await page.getByRole('button', { name: 'Tạo mã' }).click();

  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'Mã', exact: true }).fill(code);
  await dialog.getByLabel('Tên chương trình').fill('Chạy thử');
  await dialog.getByLabel('Mức giảm').fill('15');
  await dialog.getByLabel('Tối đa').fill('50k');
  await dialog.getByText('Hiện cho mọi người').click();
  await dialog.getByRole('button', { name: 'Lưu mã' }).click();

  const row = page.getByRole('row', { name: code.toUpperCase() });
  await expect(row).toContainText(/Mã kín.*Giảm 15%, tối đa 50\.000 đ.*Đang áp dụng/);
  await row.getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Tạm ngừng' }).click();
  await expect(row).toContainText('Tạm ngừng');
});
