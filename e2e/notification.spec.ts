import type { Page } from 'playwright/test';
import { expect, test } from './support/fixtures';
import { open, openLoggedIn, PASSWORD, sentCode } from './support/people';

function identityApi(page: Page, token: string) {
  return async (method: string, path: string, data: object) => {
    const headers = { Authorization: `Bearer ${token}` };
    const url = `/api/identity/v1/users${path}`;
    const response = await page.request.fetch(url, { method, headers, data });
    await expect(response).toBeOK();
    return response.json();
  };
}

test('notices arrive live and by mail, and are opened, read and deleted', async ({ page }) => {
  const { phone, token } = await openLoggedIn(page, '/account/notification');
  const api = identityApi(page, token);
  const rows = page.getByRole('list', { name: 'Thông báo của bạn' }).getByRole('listitem');
  const bell = (name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });
  await expect(page.getByText('Chưa có thông báo nào')).toBeVisible();

  const email = `${phone}@example.com`;
  const { proof } = await api('POST', '/authorize', { change: 'change_email', password: PASSWORD });
  await api('POST', '/email/send', { email, proof });
  await api('PUT', '/email/verify', { code: await sentCode(page.request, email) });
  await api('PUT', '/change-password', {
    current_password: PASSWORD,
    password: 'mật khẩu mới hơn',
  });
  await expect(rows).toHaveCount(2);
  await expect(bell('Thông báo: 2 chưa đọc')).toBeVisible();

  await rows.first().getByRole('link').click();
  await expect(page).toHaveURL('/dashboard/profile');
  await bell('Thông báo: 1 chưa đọc').click();
  await page.getByRole('tab', { name: 'Chưa đọc' }).click();
  await expect(rows).toHaveCount(1);
  await page.getByRole('button', { name: 'Đọc hết' }).click();
  await expect(page.getByText('Bạn đã đọc hết thông báo')).toBeVisible();
  await expect(bell('Thông báo')).toBeVisible();

  await page.getByRole('tab', { name: 'Tất cả' }).click();
  await expect(rows).toHaveCount(2);
  await rows.first().getByRole('button').click();
  await page.getByRole('button', { name: 'Xóa thông báo', exact: true }).click();
  await expect(rows).toHaveCount(1);

  await expect(async () => {
    await page.goto('/dev/outbox');
    const mail = page.getByRole('listitem').filter({ hasText: email });
    expect(await mail.filter({ hasText: 'Mật khẩu đã được thay đổi' }).count()).toBe(1);
  }).toPass({ intervals: [300] });
});

test('a setting is kept, and moves back when it cannot be saved', async ({ page }) => {
  await openLoggedIn(page, '/dashboard/profile/notifications');
  const byMail = page
    .getByRole('group', { name: 'Giảm giá' })
    .getByRole('switch', { name: 'Qua e-mail' });

  await byMail.uncheck();
  await expect(page.getByText('Đã lưu cài đặt.')).toBeVisible();
  await open(page, page.url());
  await expect(byMail).not.toBeChecked();

  await page.route('**/v1/users/setting', (route) => route.abort());
  await byMail.click();
  await expect(page.getByText('Mất kết nối mạng')).toBeVisible();
  await expect(byMail).not.toBeChecked();
});
