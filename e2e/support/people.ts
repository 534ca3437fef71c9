import { type APIRequestContext, expect, type Page } from 'playwright/test';

export const PASSWORD = 'mật khẩu đủ dài';

let phones = 0;

/** A number that has no account yet on this worker's server. */
export function newPhone(): string {
  phones += 1;
  return `0919${String(phones).padStart(6, '0')}`;
}

export async function sentCode(request: APIRequestContext, phone: string): Promise<string> {
  const outbox: { items: { to: string; code: string }[] } = await (
    await request.get('/dev/outbox?format=json')
  ).json();
  const message = outbox.items.find(({ to }) => to === phone);
  if (!message) throw new Error(`No code was sent to ${phone}`);
  return message.code;
}

/** Registers through the API, for tests that are about something else. */
export async function createAccount(request: APIRequestContext, fullName = 'Trần Thị Lan') {
  const phone = newPhone();
  async function post(path: string, data: object) {
    const response = await request.post(`/api/identity/v1${path}`, { data: { phone, ...data } });
    await expect(response).toBeOK();
    return response.json();
  }

  await post('/otps/send', {});
  const { proof } = await post('/otps/verify', { code: await sentCode(request, phone) });
  const { token }: { token: string } = await post('/users/register', {
    proof,
    full_name: fullName,
    password: PASSWORD,
    consent: true,
  });
  return { phone, token };
}

/** Waits until the page responds to taps. The toast region is the last thing that hydration adds. */
export async function hydrated(page: Page) {
  await expect(page.getByRole('region', { name: 'Thông báo', includeHidden: true })).toBeAttached();
}

export async function open(page: Page, url: string) {
  const response = await page.goto(url);
  await hydrated(page);
  return response;
}

/** Opens a page in a browser that remembers a new account's token. */
export async function openLoggedIn(page: Page, url: string) {
  const account = await createAccount(page.request);
  await page.goto('/favicon.svg');
  await page.evaluate((token) => localStorage.setItem('token', token), account.token);
  await open(page, url);
  return account;
}

/** Fills in the login page, which must be open. */
export async function logIn(page: Page, phone: string) {
  await page.getByLabel('Số điện thoại').fill(phone);
  await page.getByLabel('Mật khẩu', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Đăng nhập', exact: true }).click();
}
