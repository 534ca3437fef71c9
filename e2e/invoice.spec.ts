import { randomUUID } from 'node:crypto';
import { expect, test } from './support/fixtures';
import { topUp } from './support/payments';
import { openLoggedIn } from './support/people';
import { openAsStaff } from './support/staff';

test('an open invoice is paid later, prints alone, and is refunded by staff', async ({
  page,
  request,
}) => {
  const { token } = await openLoggedIn(page, '/dashboard/invoices');
  const ordered = await request.post('/api/listing/v1/classifieds/up-buy', {
    headers: { Authorization: `Bearer ${token}` },
    data: { count: 10, request_id: randomUUID(), expected_total: 50_000 },
  });
  const { id, number } = await ordered.json();
  await topUp(request, token, 50_000);

  await page.reload();
  await page.getByRole('link', { name: 'Lượt đẩy tin (10 lượt)' }).click();
  await page.getByRole('button', { name: 'Thanh toán 50.000 đ' }).click();
  const sheet = page.getByRole('article');
  await expect(sheet).toContainText('Đã thanh toán');

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  expect(await page.locator('body').innerText()).toBe(await sheet.innerText());
  await expect(sheet).toHaveCSS('background-color', 'rgb(255, 255, 255)');

  await page.emulateMedia({ media: 'screen' });
  await openAsStaff(page, `/admin/invoices?id=${id}`);
  await page.getByRole('button', { name: 'Hoàn tiền' }).click();
  await expect(page.getByRole('dialog')).toContainText(number);
  await page.getByLabel('Lý do').fill('Khách mua nhầm');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText('50.000 đ vào tài khoản chính');
});
