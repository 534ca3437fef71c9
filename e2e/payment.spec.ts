import type { Page } from 'playwright/test';
import { expect, test } from './support/fixtures';
import { open, openLoggedIn } from './support/people';
import { openAsStaff } from './support/staff';

/** Starts a top-up by VietQR on the open form, and answers the simulated bank's tab. */
async function goToBank(page: Page, amount: string) {
  await page.getByRole('textbox', { name: 'Số tiền nạp' }).fill(amount);
  await page.getByRole('radio', { name: /VietQR/ }).check();
  await page.getByRole('button', { name: /^Nạp \d/ }).click();
  await expect(page.getByRole('img', { name: /Mã VietQR/ })).toBeVisible();

  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: /Mở ngân hàng mô phỏng/ }).click();
  return opened;
}

async function send(bank: Page) {
  await bank.getByRole('button', { name: 'Chuyển tiền' }).click();
  await expect(bank.getByText('Đã chuyển tiền.')).toBeVisible();
}

test('a VietQR transfer reaches the wallet, and staff place one that lost its code', async ({
  page,
}) => {
  const { phone } = await openLoggedIn(page, '/dashboard/deposit');
  await send(await goToBank(page, '150k'));
  await expect(page.getByRole('heading', { name: 'Đã nạp 150.000 đ vào ví' })).toBeVisible({
    timeout: 10_000,
  });

  await open(page, '/dashboard/bank-payment');
  const bank = await goToBank(page, '73.000');
  await bank.getByLabel('Nội dung').fill('chuyen tien nap vi');
  await send(bank);

  const token = await page.evaluate(() => localStorage.getItem('token') ?? '');
  const depositUrl = page.url();
  await openAsStaff(page, '/admin/transfers');
  await page.getByRole('button', { name: /73\.000 đ/ }).click();
  await page.getByRole('menuitem', { name: 'Cộng vào ví' }).click();
  await page.getByLabel('Số điện thoại người nạp').fill(phone);
  await page.getByRole('button', { name: 'Tìm tài khoản' }).click();
  await expect(page.getByRole('dialog')).toContainText('Trần Thị Lan');
  await page.getByRole('button', { name: 'Cộng 73.000 đ' }).click();
  await expect(page.getByText('Đã cộng tiền vào ví.')).toBeVisible();
  await expect(page.getByRole('button', { name: /73\.000 đ/ })).toHaveCount(0);

  await page.evaluate((own) => localStorage.setItem('token', own), token);
  await open(page, depositUrl);
  await expect(page.getByRole('heading', { name: 'Đã nạp 73.000 đ vào ví' })).toBeVisible();
  await expect(page.getByText('223.000 đ').first()).toBeVisible();
});
