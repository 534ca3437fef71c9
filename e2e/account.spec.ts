import { expect, test } from './support/fixtures';
import {
  createAccount,
  enterCode,
  hydrated,
  identity,
  logIn,
  newPhone,
  open,
  openLoggedIn,
  PASSWORD,
  sentLink,
} from './support/people';

const HUB = '/account/profile';
const LOGIN = `/account/login?returnUrl=${encodeURIComponent(HUB)}`;

/** The demo's regular user, by the phone that is not the main one. */
const DEMO = { phone: '0900000011', name: 'Nguyễn Minh An' };

const button = (page, name) => page.getByRole('main').getByRole('button', { name });

async function askForCode(page, phone) {
  await page.getByLabel('Số điện thoại').fill(phone);
  await button(page, 'Nhận mã xác thực').click();
}

test('a code logs in by a second phone, and its countdown survives a reload', async ({ page }) => {
  await open(page, LOGIN);
  await page.getByRole('link', { name: 'Dùng mã xác thực' }).click();
  await page.getByRole('main').getByText('Zalo', { exact: true }).click();
  await askForCode(page, DEMO.phone);
  await expect(button(page, /Gửi lại \(\d+ giây\)/)).toBeDisabled();

  await page.reload();
  await expect(button(page, /Gửi lại \(\d+ giây\)/)).toBeDisabled();
  await enterCode(page, DEMO.phone);
  await expect(page).toHaveURL(HUB);
  await expect(page.getByRole('main')).toContainText(DEMO.name);
});

test('a link registers once, with consent, and leaves the address bar', async ({ page }) => {
  const phone = newPhone();
  await open(page, '/account/register');
  await page.getByLabel('Số điện thoại').fill(phone);
  await button(page, 'Nhận liên kết qua SMS').click();
  await expect(page.getByRole('heading', { name: 'Mở liên kết trong tin nhắn' })).toBeVisible();

  const link = await sentLink(page.request, phone);
  await page.goto(link);
  await page.getByLabel('Họ và tên').fill('Đỗ Thị Mai');
  await expect(page).toHaveURL('/account/register');
  await page.getByLabel('Mật khẩu', { exact: true }).fill(PASSWORD);
  await button(page, 'Tạo tài khoản').click();
  await expect(page.getByText('Bạn cần đồng ý')).toBeVisible();
  await page.getByRole('checkbox', { name: /Tôi đồng ý/ }).check();
  await button(page, 'Tạo tài khoản').click();
  await expect(page).toHaveURL('/');

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.getByText('Liên kết đã hết hạn hoặc đã được dùng.')).toBeVisible();
});

test('a second factor follows the password, also after a reload', async ({ page, request }) => {
  const { phone, token } = await createAccount(request);
  const call = identity(request, token);
  const authorize = (change) => call('POST', '/users/authorize', { change, password: PASSWORD });
  const email = `${phone}@example.com`;
  await call('POST', '/users/email/send', { email, ...(await authorize('change_email')) });
  await page.goto(await sentLink(request, email));
  await hydrated(page);
  await expect(page).toHaveURL('/account/confirm-email');
  await button(page, 'Xác nhận e-mail').click();
  await expect(page.getByRole('main')).toContainText(email);

  await call('PUT', '/otps/2fa', { type: 2, ...(await authorize('second_factor')) });
  await open(page, LOGIN);
  await logIn(page, phone);
  await expect(page.getByRole('heading', { name: 'Xác thực hai bước' })).toBeVisible();
  await page.reload();
  await expect(button(page, /Gửi lại \(\d+ giây\)/)).toBeDisabled();
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();
  await enterCode(page, phone);
  await expect(page).toHaveURL(HUB);
});

test('a reset sets a new password and ends every login', async ({ page, request }) => {
  const { phone, token } = await createAccount(request);
  await open(page, LOGIN);
  await page.getByRole('link', { name: 'Quên mật khẩu?' }).click();
  await expect(page.getByRole('heading', { name: 'Quên mật khẩu' })).toBeVisible();
  await askForCode(page, phone);
  await enterCode(page, phone);
  await page.getByLabel('Mật khẩu mới', { exact: true }).fill('một mật khẩu khác');
  await button(page, 'Lưu mật khẩu mới').click();

  await expect(page).toHaveURL(LOGIN);
  await logIn(page, phone, 'một mật khẩu khác');
  await expect(page).toHaveURL(HUB);
  const old = await request.get('/api/identity/v1/users/self', {
    headers: { Authorization: `Bearer ${token}` },
  });
  expect(old.status()).toBe(401);
});

test('switching shows nothing of the first account in any tab, and remembers it', async ({
  page,
  context,
  request,
}) => {
  const first = await openLoggedIn(page, HUB);
  await expect(page.getByRole('main')).toContainText('Trần Thị Lan');
  const other = await context.newPage();
  await open(other, '/dashboard/profile');
  await expect(other.getByRole('main')).toContainText('Trần Thị Lan');

  await button(page, 'Đổi tài khoản').click();
  await expect(page).toHaveURL('/account/login');
  await expect(other).toHaveURL(/\/account\/login/);
  await expect(button(page, /Tiếp tục với/)).toHaveCount(1);
  const second = await createAccount(request, 'Võ Văn Kiệt');
  await logIn(page, second.phone);
  await expect(other.getByRole('main')).toContainText('Võ Văn Kiệt');
  for (const tab of [page, other]) {
    expect(await tab.content()).not.toMatch(new RegExp(`Trần Thị Lan|${first.phone}`));
  }

  await open(page, HUB);
  await button(page, 'Đổi tài khoản').click();
  await button(page, new RegExp(`Gỡ tài khoản.*${second.phone.slice(-3)}`)).click();
  await expect(page.getByText('Đã gỡ tài khoản khỏi thiết bị này.')).toBeVisible();
  const logins = await identity(request, second.token)('GET', '/users/logins');
  expect(logins.total).toBe(1);

  await button(page, /Tiếp tục với/).click();
  await expect(other.getByRole('main')).toContainText('Trần Thị Lan');
  await expect(other.getByText('Võ Văn Kiệt')).toHaveCount(0);
});
